// Plain JavaScript, because a worker imports it as it is.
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
