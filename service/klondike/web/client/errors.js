/** @import * as Public from "./index.js" */

export class KlondikeError extends Error {
  /** @param {ConstructorParameters<typeof Public.KlondikeError>[0]} problem */
  constructor(problem, retryAfter = 0) {
    super(problem.detail);
    this.name = "KlondikeError";
    this.code = problem.code;
    this.status = problem.status ?? 0;
    this.problem = /** @type {Partial<Public.Problem>} */ (problem);
    this.retryAfter = retryAfter;
  }
}

/**
 * @template {Public.ErrorCode} Code
 * @param {unknown} error
 * @param {Code[]} codes
 * @returns {error is Public.KlondikeError & {code: Code}}
 */
export const failedAs = (error, ...codes) =>
  error instanceof KlondikeError && codes.some((code) => code === error.code);

/** Whether the same request may yet succeed. @param {unknown} error */
export const isPassing = (error) =>
  error instanceof KlondikeError && ([0, 408, 429].includes(error.status) || error.status >= 500);
