// Preloaded into the bot's process. Each dot on standard input moves its clock a tenth of a second ahead.
const { isMainThread } = require("node:worker_threads");

const STEP_MS = 100;
/** Shorter timers run in real time, because libraries restart theirs with `refresh`. */
const LONGEST_REAL_MS = 1000;

if (isMainThread) {
  const { setTimeout, clearTimeout } = globalThis;
  const timers = new Map();
  let skippedMs = 0;
  let stepsOwed = 0;

  for (const clock of [Date, performance]) {
    const now = clock.now.bind(clock);
    clock.now = () => now() + skippedMs;
  }
  globalThis.clearTimeout = (timer) => {
    timers.delete(timer);
    clearTimeout(timer);
  };
  globalThis.setTimeout = (callback, ms, ...values) => {
    if (!(ms > LONGEST_REAL_MS)) return setTimeout(callback, ms, ...values);
    const fire = () => {
      globalThis.clearTimeout(timer);
      callback(...values);
    };
    const timer = setTimeout(fire, ms);
    timers.set(timer, { fire, due: performance.now() + ms });
    return timer;
  };

  // One step at a time, so that an answer on its way is read long before its request times out.
  setInterval(() => {
    if (stepsOwed > 0) {
      stepsOwed--;
      skippedMs += STEP_MS;
    }
    for (const { fire, due } of timers.values()) if (due <= performance.now()) fire();
  }, 10).unref();

  process.stdin.unref();
  process.stdin.on("data", (chunk) => {
    stepsOwed += String(chunk).split(".").length - 1;
  });
}
