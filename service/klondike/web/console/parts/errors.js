/** What went wrong, for a person. */

import { KlondikeError } from "../../client/index.js";

/** A fault that belongs beside the field of this name. */
export class FieldError extends Error {
  /** @param {string} field @param {string} message */
  constructor(field, message) {
    super(message);
    this.field = field;
  }
}

/** The messages for each field, by its path in the request. @type {(error: unknown) => Record<string, string[]>} */
export function fieldErrors(error) {
  if (error instanceof FieldError) return { [error.field]: [error.message] };
  return /** @type {Record<string, string[]>} */ ((error instanceof KlondikeError && error.problem.errors) || {});
}

/** @param {unknown} error */
export function explain(error) {
  if (!(error instanceof Error)) return String(error);
  const isExpected = error instanceof KlondikeError || error instanceof FieldError || error.name === "Error";
  if (!isExpected) reportError(error);
  return error.message;
}
