import type { LoggedRequest } from "./request.js";

/** Waits for the bot's callbacks to interactions that were delivered again. */
export class Repeats {
  private readonly awaited = new Set<{ token: string; end(callback?: LoggedRequest): void }>();

  /** Resolves to nothing if no callback comes in time, since a bot may well ignore a repeat. */
  expect(token: string, timeoutMs: number): Promise<LoggedRequest | undefined> {
    return new Promise((resolve) => {
      const end = (callback?: LoggedRequest): void => {
        clearTimeout(timer);
        this.awaited.delete(entry);
        resolve(callback);
      };
      const entry = { token, end };
      const timer = setTimeout(end, timeoutMs).unref();
      this.awaited.add(entry);
    });
  }

  /** Whether this refused request is such a callback, and so no fault of the bot's. */
  claim(token: string | undefined, request: LoggedRequest): boolean {
    if (request.error?.code !== 40060) return false;
    const entry = [...this.awaited].find((each) => each.token === token);
    entry?.end(request);
    return entry !== undefined;
  }
}
