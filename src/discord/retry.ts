import { setTimeout as sleep } from "node:timers/promises";
import type { REST, RESTOptions } from "discord.js";
import type { RESTJSONErrorCodes } from "discord-api-types/v10";
import { discordJs } from "./discord-js.js";

const TIMEOUT_MS = 10_000;
const PAUSES_MS = [25, 50, 100, 200, 400, 800, 1000, 2000, 4000, 8000];
/** A 5xx may be about the request itself, such as its files, so time is left to send another. */
const RETRIES_OF_A_5XX = 3;

/** Discord could not be got to take a request in the time that there was. The cause is the last failure. */
export class OutOfTime extends Error {
  override readonly name = "OutOfTime";

  constructor(cause: unknown) {
    super("No time is left to try again", { cause });
  }
}

/** A client that tries once. Its own retries know no deadline, and miss a socket that was closed under it. */
export function restFor(apiUrl: string | undefined, options: Partial<RESTOptions> = {}): REST {
  const once = { retries: 0, rejectOnRateLimit: (): boolean => true, timeout: TIMEOUT_MS };
  return new discordJs.REST({ ...options, ...once, ...(apiUrl && { api: apiUrl }) });
}

export function hasCode(error: unknown, ...codes: RESTJSONErrorCodes[]): error is { code: number } {
  return error instanceof discordJs.DiscordAPIError && codes.some((code) => code === error.code);
}

/** Whether a request that failed may have taken effect all the same: a 5xx, a timeout or a lost connection. */
export function isInDoubt(error: unknown): boolean {
  return !(error instanceof discordJs.DiscordAPIError || error instanceof discordJs.RateLimitError);
}

/** How long Discord asked to be left alone. */
export function rateLimitMs(error: unknown): number | undefined {
  return error instanceof discordJs.RateLimitError ? Math.max(error.retryAfter, error.timeToReset) : undefined;
}

/** Tries until Discord takes or refuses the request. No retry starts after `deadline`, a `performance.now()` time. */
export async function withRetries<Value>(attempt: () => Promise<Value>, deadline: number): Promise<Value> {
  for (let retries = 0; ; retries++) {
    try {
      return await attempt();
    } catch (error) {
      if (error instanceof discordJs.DiscordAPIError) throw error;
      if (error instanceof discordJs.HTTPError && retries >= RETRIES_OF_A_5XX) throw error;
      const pause = Math.max(PAUSES_MS[retries] ?? Infinity, rateLimitMs(error) ?? 0);
      if (performance.now() + pause > deadline) throw new OutOfTime(error);
      await sleep(pause);
      // A busy process wakes late.
      if (performance.now() > deadline) throw new OutOfTime(error);
    }
  }
}
