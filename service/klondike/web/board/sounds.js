/** Quiet sounds, made on the spot from noise and sine waves. */

/** @import { Action } from "./types.js" */

/** @typedef {Action | "refusal" | "win"} Occasion */

const VOLUME = 0.25;
/** Any later, a sound would seem to belong to something else. */
const LATE_MS = 400;
/** A running context keeps a phone's audio hardware awake. */
const IDLE_MS = 20_000;

/** @type {AudioContext | undefined} */
let context;
let idleTimer = 0;

/** Plays a source that dies away. @type {(source: AudioScheduledSourceNode, via: AudioNode, level: number, seconds: number, delay: number) => void} */
function strike(source, via, level, seconds, delay) {
  const { currentTime, destination } = source.context;
  const [from, envelope] = [currentTime + delay, new GainNode(source.context, { gain: 0 })];
  envelope.gain.setValueAtTime(0, from);
  envelope.gain.linearRampToValueAtTime(level * VOLUME, from + 0.004);
  envelope.gain.exponentialRampToValueAtTime(0.0001, from + seconds);
  via.connect(envelope).connect(destination);
  source.start(from);
  source.stop(from + seconds);
}

/** Card against card. @type {(audio: AudioContext, frequency: number, seconds: number, delay?: number) => void} */
function brush(audio, frequency, seconds, delay = 0) {
  const buffer = new AudioBuffer({ length: Math.ceil(audio.sampleRate * seconds), sampleRate: audio.sampleRate });
  const samples = buffer.getChannelData(0);
  for (let n = 0; n < samples.length; n++) samples[n] = Math.random() * 2 - 1;
  const noise = new AudioBufferSourceNode(audio, { buffer });
  strike(noise, noise.connect(new BiquadFilterNode(audio, { type: "bandpass", frequency })), 1, seconds, delay);
}

/** @type {(audio: AudioContext, frequency: number, seconds: number, delay?: number) => void} */
function chime(audio, frequency, seconds, delay = 0) {
  const wave = new OscillatorNode(audio, { frequency });
  strike(wave, wave, 0.3, seconds, delay);
}

/** @type {Record<string, ((audio: AudioContext) => void) | undefined>} */
const SOUNDS = {
  move: (audio) => brush(audio, 1100, 0.09),
  foundation: (audio) => {
    brush(audio, 1100, 0.09);
    chime(audio, 784, 0.35);
  },
  draw: (audio) => brush(audio, 2400, 0.12),
  recycle: (audio) => [0, 1, 2, 3, 4].forEach((n) => brush(audio, 2000 + 200 * n, 0.07, n * 0.04)),
  undo: (audio) => brush(audio, 650, 0.14),
  refusal: (audio) => chime(audio, 196, 0.16),
  win: (audio) => [523, 659, 784, 1047].forEach((pitch, n) => chime(audio, pitch, 0.9, n * 0.12)),
};

/** @param {Occasion} occasion */
function nameOf(occasion) {
  if (typeof occasion === "string") return occasion;
  return occasion.type === "move" && occasion.to.startsWith("f") ? "foundation" : occasion.type;
}

/** A device that cannot play stays silent. @type {(occasion: Occasion, since?: number) => void} */
export function play(occasion, since = performance.now()) {
  const sound = SOUNDS[nameOf(occasion)];
  if (!sound || document.hidden) return;
  const begin = async () => {
    const audio = (context ??= new AudioContext());
    clearTimeout(idleTimer);
    idleTimer = setTimeout(() => void audio.suspend().catch(() => {}), IDLE_MS);
    if (audio.state !== "running") await audio.resume();
    if (performance.now() - since < LATE_MS) sound(audio);
  };
  begin().catch(() => {});
}
