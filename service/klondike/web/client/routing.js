/** From an operation and its parameters to a request, and from one page of a list to the next. */

import { ROUTES } from "./generated/routes.js";

/** @import { OperationId } from "./index.js" */

export const OPERATIONS = /** @type {OperationId[]} */ (Object.keys(ROUTES));
const ON_THE_SOCKET = ["playMoves", "playMatchMoves"];

/** @type {(operation: OperationId, params?: Record<string, any>) => {method: string, path: string, callers: string, frame?: object}} */
export function routeOf(operation, params = {}) {
  const [method, template, callers] = ROUTES[operation].split(" ");
  /** @type {Record<string, unknown>} */
  const query = { ...params, body: null };
  const path = template.replace(/{(\w+)}/g, (_, name) => {
    const value = String(query[name] ?? "");
    // Ids come from attributes and links, and dots would climb the path however they were escaped.
    if (/^\.{0,2}$/.test(value)) throw new TypeError(`${operation} needs a ${name}.`);
    query[name] = null;
    return encodeURIComponent(value);
  });
  const given = Object.entries(query).filter(([, value]) => value !== null && value !== undefined);
  const search = given.map(([name, value]) => `${name}=${encodeURIComponent(String(value))}`).join("&");
  const frame = ON_THE_SOCKET.includes(operation)
    ? { op: operation, game_id: params.game_id, match_id: params.match_id }
    : undefined;
  return { method, path: search ? `${path}?${search}` : path, callers, frame };
}

/** @type {(operation: OperationId, params: any, fetchPage: (params: object) => Promise<any>) => AsyncGenerator<any>} */
export async function* everyItem(operation, params, fetchPage) {
  const [, , , field, pagedBy] = ROUTES[operation].split(" ");
  for (let place = params[pagedBy]; ;) {
    const page = await fetchPage(pagedBy ? { ...params, [pagedBy]: place } : params);
    const items = page[field];
    yield* items;
    if (!pagedBy || page.has_more === false || page.next === null) return;
    const next = pagedBy === "offset" ? (place ?? 0) + items.length : (page.next ?? items.at(-1)?.date);
    if (!next || next === place || (pagedBy === "offset" && next >= page.total)) return;
    place = next;
  }
}
