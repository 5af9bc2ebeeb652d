// Plain JavaScript, because a worker imports it as it is.
const job = (name, run) => ({ module: import.meta.url, name, run });

export const double = job("double", (number) => 2 * number);

export const spin = job("spin", () => {
  for (;;);
});
