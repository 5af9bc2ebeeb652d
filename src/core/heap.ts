import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { lazy } from "./collections.js";

/**
 * V8 sizes its heap by the machine. Under a flood it would let far more garbage pile up than the budget allows for.
 * Resolves once a first thread is online. Heavy loading before that could still grow the heap.
 */
export function keepHeapSmall(): Promise<void> {
  setFlagsFromString("--heap-growing-percent=30");
  stopYoungGrowth();
  // Before Node 24, V8 undoes that whenever it sets up a thread.
  return new Promise((resolve) => {
    process.on("worker", (thread) => thread.once("online", () => resolve(stopYoungGrowth())));
  });
}

/**
 * The young generation would double from its 17 MB, and on Node 24 double again. Its size limit can only be set at
 * startup, so its growth is turned off instead.
 */
function stopYoungGrowth(): void {
  setFlagsFromString("--semi-space-growth-factor=1");
}

/** The program is started with no V8 flags, so the collector has to be asked for while it runs. */
const collector = lazy((): ((options: { type: "minor" }) => void) => {
  setFlagsFromString("--expose-gc");
  return runInNewContext("gc");
});

export function collectYoungGarbage(): void {
  collector()({ type: "minor" });
}
