import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { lazy } from "./collections.js";

let isKeptSmall = false;

/** V8 sizes its heap by the machine. Under a flood it would let far more garbage pile up than the budget allows for. */
export function keepHeapSmall(): void {
  isKeptSmall = true;
  setFlagsFromString("--heap-growing-percent=10");
  stopYoungGrowth();
}

const LONGEST_THREAD_START_MS = 500;

/**
 * Before Node 24, V8 lets the young generation grow again whenever it sets up a thread, and it never shrinks under
 * load. So this thread makes no garbage until the new one has set `hasStarted`, which takes some tens of milliseconds.
 */
export function waitForThread(hasStarted: Int32Array): void {
  if (!isKeptSmall) return;
  Atomics.wait(hasStarted, 0, 0, LONGEST_THREAD_START_MS);
  stopYoungGrowth();
}

/** The new thread's side of `waitForThread`. */
export function announceStart(hasStarted: Int32Array): void {
  Atomics.store(hasStarted, 0, 1);
  Atomics.notify(hasStarted, 0);
}

export function sharedNumber(): Int32Array {
  return new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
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
