/** Pauses, retries and time limits. */

export const UNIT_MS = { week: 604_800_000, day: 86_400_000, hour: 3_600_000, minute: 60_000, second: 1000 } as const;

/** 0.25 Mbit/s. An upload or a download may take as long as it would at this rate, so that a trickle ends too. */
export const SLOWEST_BYTES_PER_MS = 32;

const FIRST_PAUSE_MS = 50;

/** On the global timer, which a fake clock can replace. */
export function sleep(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** The pauses between the attempts of one request. They double, with jitter, so that many don't come back at once. */
export class Backoff {
  private ceilingMs = FIRST_PAUSE_MS;

  constructor(private readonly longestMs: number) {}

  /**
   * Pauses, and resolves to whether there is still time to try again.
   * @param deadline a `performance.now()` time
   * @param askedMs how long the server asked to be left alone
   */
  async pause(deadline: number, askedMs = 0): Promise<boolean> {
    const ms = askedMs + (this.ceilingMs * (1 + Math.random())) / 2;
    this.ceilingMs = Math.min(2 * this.ceilingMs, this.longestMs);
    if (performance.now() + ms > deadline) return false;
    await sleep(ms);
    // A busy process wakes late.
    return performance.now() <= deadline;
  }
}

/** Waits for `work`, but no longer than `ms`. Resolves to whether it finished. */
export function within(ms: number, work: Promise<unknown>): Promise<boolean> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, ms, false);
    work.finally(() => clearTimeout(timer)).then(() => resolve(true), reject);
  });
}

/**
 * Gives a request a controller of its own, which `stopped` aborts too. `AbortSignal.any` would leave something of
 * every request behind on a signal that lives as long as the process.
 */
export async function withAbort<Value>(
  stopped: AbortSignal | undefined,
  request: (controller: AbortController) => Promise<Value>,
): Promise<Value> {
  stopped?.throwIfAborted();
  const controller = new AbortController();
  const abort = (): void => controller.abort();
  stopped?.addEventListener("abort", abort);
  try {
    return await request(controller);
  } finally {
    stopped?.removeEventListener("abort", abort);
  }
}
