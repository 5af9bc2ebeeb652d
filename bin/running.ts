/** How a process runs the bot and ends, on Discord and in the sandbox alike. */

import { keepHeapSmall } from "../src/core/heap.js";
import { handBackLargeBlocks } from "../src/core/malloc.js";
import type { StorageTrouble } from "../src/core/problem.js";
import { servicesWith } from "../src/core/services.js";
import type { Started } from "../src/discord/bot.js";
import { Fatal } from "../src/discord/fatal.js";
import type { Settings } from "../src/discord/settings.js";
import type { AdminText } from "../src/locales/index.js";
import { createPools, PUZZLES } from "../src/puzzles.js";

/** Time for the last log lines and close frames. discord.js may be reconnecting, and would keep the process alive. */
const LINGER_MS = 200;

/** Runs a process's work and gives its exit code, after printing any `Fatal`. The process is ended soon after. */
export async function exitCodeOf(admin: AdminText, work: () => Promise<void>): Promise<number> {
  try {
    await work();
    return 0;
  } catch (error) {
    if (!(error instanceof Fatal)) throw error;
    console.error(error.sentence(admin));
    return error.exitCode;
  } finally {
    setTimeout(() => process.exit(), LINGER_MS).unref();
  }
}

export async function runUntil(
  stopped: Promise<unknown>,
  settings: Settings,
  onStarted: (started: Started, storage: Promise<StorageTrouble | undefined>) => void,
): Promise<void> {
  keepHeapSmall();
  handBackLargeBlocks();
  const pools = createPools();
  const services = servicesWith(pools, () => settings.apiUrl);
  // A worker builds the tables while this thread loads discord.js.
  const tables = Promise.allSettled(PUZZLES.map((puzzle) => puzzle.prepareTables?.(services)));
  const warmUp = async (): Promise<boolean> => {
    for (const puzzle of PUZZLES) puzzle.preparePictures?.();
    return (await tables).every(({ status }) => status === "fulfilled");
  };
  const [{ appWith }, { runBot }, { createLogger }, { contestsFor }] = await Promise.all([
    import("../commands/index.js"),
    import("../src/discord/bot.js"),
    import("../src/discord/log.js"),
    import("./contests.js"),
  ]);
  const log = createLogger(settings.logLevel);
  const contests = contestsFor(settings, log);
  // It winds down beside the last replies, and not after them.
  stopped.then(() => contests.clerk?.stop());
  const app = appWith({ ...settings, ...contests });
  try {
    await runBot({ app, log, servicesFor: services.forUser, pools, warmUp }, settings, stopped, (started) => {
      contests.clerk?.start();
      onStarted(started, contests.store.trouble());
    });
  } finally {
    await contests.close();
  }
  await Promise.all(pools.map((pool) => pool.close()));
}

export function stopRequested(): Promise<unknown> {
  return new Promise((resolve) => {
    // The listeners stay, because npm and a terminal may each pass the same signal on.
    process.on("SIGTERM", resolve).on("SIGINT", resolve);
    // npm passes a signal only to the shell between it and this process, and some shells just die of it.
    const { ppid } = process;
    if (process.env.npm_lifecycle_event) setInterval(() => process.ppid !== ppid && resolve(undefined), 250).unref();
  });
}
