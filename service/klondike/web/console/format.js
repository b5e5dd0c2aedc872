/** Numbers, dates and lengths of time, in English. */

const LOCALE = "en-GB";
const DAY_MS = 86_400_000;
export const NOTHING = "–";

/** @param {number | null | undefined} number */
export const count = (number) => number?.toLocaleString(LOCALE) ?? NOTHING;

/** @type {(number: number, one: string, many?: string) => string} */
export const plural = (number, one, many = `${one}s`) => `${count(number)} ${number === 1 ? one : many}`;

/** @param {number | null | undefined} share from 0 to 1 */
export const percent = (share) => (typeof share === "number" ? `${Math.round(share * 100)}%` : NOTHING);

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1).replaceAll("_", " ");

/** As on a stopwatch: 3:05, or 1:03:05. @param {number | null} ms */
export function stopwatch(ms) {
  if (ms === null) return NOTHING;
  const whole = Math.floor(ms / 1000);
  const [hours, minutes, seconds] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60, whole % 60];
  const twoDigits = (/** @type {number} */ part) => String(part).padStart(2, "0");
  return `${hours ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(seconds)}`;
}

/** To the minute: "5 h 12 min". @param {number} ms */
export function span(ms) {
  const minutes = Math.max(0, Math.ceil(ms / 60_000));
  if (minutes >= 2880) return plural(Math.floor(minutes / 1440), "day");
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

const MOMENT = new Intl.DateTimeFormat(LOCALE, {
  day: "numeric",
  month: "short",
  year: "numeric",
  hour: "2-digit",
  minute: "2-digit",
  timeZoneName: "short",
});

/** In the device's own zone, which it names. @param {string | null} instant */
export const moment = (instant) => (instant ? MOMENT.format(new Date(instant)) : NOTHING);

/** A calendar date belongs to no zone. @type {(options: Intl.DateTimeFormatOptions) => (date: string) => string} */
function dateFormat(options) {
  const format = new Intl.DateTimeFormat(LOCALE, { ...options, timeZone: "UTC" });
  return (date) => format.format(new Date(date));
}

export const longDate = dateFormat({ weekday: "long", day: "numeric", month: "long", year: "numeric" });
export const shortDate = dateFormat({ day: "numeric", month: "short" });
export const monthName = dateFormat({ month: "long", year: "numeric" });

/** @type {(date: string, days: number) => string} */
export const addDays = (date, days) => new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);

/** @type {(from: string, to: string) => number} */
export const daysBetween = (from, to) => (Date.parse(to) - Date.parse(from)) / DAY_MS;
