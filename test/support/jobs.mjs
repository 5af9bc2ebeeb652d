// Plain JavaScript, because a worker imports it as it is.
import { writeFileSync } from "node:fs";
import { getPriority } from "node:os";

const job = (name, run) => ({ module: import.meta.url, name, run });

export const double = job("double", (number) => 2 * number);

export const spin = job("spin", () => {
  for (;;);
});

export const nap = job("nap", (ms) => new Promise((resolve) => setTimeout(() => resolve(process.pid), ms)));

export const untilHurried = job("until hurried", (mostMs, isHurried) => {
  for (const end = Date.now() + mostMs; Date.now() < end; ) if (isHurried()) return "hurried";
  return "left alone";
});

export const sumBytes = job("sum bytes", (bytes) => bytes.reduce((sum, byte) => sum + byte, 0));

export const hoard = job("hoard", async (megabytes) => {
  const held = Buffer.alloc(1e6 * megabytes, 1);
  await new Promise((resolve) => setTimeout(resolve, 200));
  return held.length / 1e6;
});

/** Blocks its thread for good, and uses no processor time. It first writes its process's id to any file that is named. */
export const hang = job("hang", (file) => {
  if (typeof file === "string") writeFileSync(file, String(process.pid));
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
});

let stamped = 0;

/** How many of these its worker has run before. */
export const stamp = job("stamp", () => stamped++);

export const niceness = job("niceness", () => getPriority());
