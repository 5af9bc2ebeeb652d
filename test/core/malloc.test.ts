import { familySync, GLIBC } from "detect-libc";
import { expect, it } from "vitest";
import { NodeProcess } from "../../bench/process.js";

const MALLOC = new URL("../../dist/src/core/malloc.js", import.meta.url);

/** The megabytes that stay resident after one large file, and then 60 MB of smaller ones, have come and gone. */
async function keptMegabytes(handsBack: boolean) {
  const program = `
    import { handBackLargeBlocks } from "${MALLOC}";
    if (${handsBack}) handBackLargeBlocks();
    const lasting = [];
    const receive = (count, bytes) => {
      const files = Array.from({ length: count }, () => new Uint8Array(bytes).fill(1));
      lasting.push(new Uint8Array(1e6).fill(files.length));
    };
    const before = process.memoryUsage.rss();
    receive(1, 20e6);
    gc();
    receive(30, 2e6);
    gc();
    console.log((process.memoryUsage.rss() - before) / 1e6);`;
  const flags = ["--expose-gc", "--no-concurrent-array-buffer-sweeping", "--input-type=module"];
  const run = new NodeProcess([...flags, "--eval", program]);
  expect([await run.exited, run.stderr]).toEqual([0, ""]);
  return Number(run.stdout);
}

it.runIf(familySync() === GLIBC)("gives the memory of large files back to the system", async () => {
  expect(await keptMegabytes(false)).toBeGreaterThan(40);
  expect(await keptMegabytes(true)).toBeLessThan(15);
});
