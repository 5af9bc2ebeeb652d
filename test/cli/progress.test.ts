import { spawnSync } from "node:child_process";
import { expect, it } from "vitest";
import { progressBar } from "../../src/cli/output.js";
import { blockScramble } from "../support/big-cubes.js";
import { TURNWISE } from "../support/bot.js";
import { coloursAfter } from "../support/cubes.js";

const WIPE = "\r\u001b[K";

it("redraws one line, and wipes it only if it drew it", () => {
  const written = [];
  const show = progressBar({ write: (text) => written.push(text) }, "en");
  for (const progress of [undefined, { done: 0, of: 4 }, { done: 3, of: 4 }, undefined, undefined]) show(progress);
  expect(written).toEqual([
    `${WIPE}Working [--------------------] 0/4`,
    `${WIPE}Working [###############-----] 3/4`,
    WIPE,
  ]);
});

it.each([true, false])("shows a big solve's progress only on a terminal: %s", { tags: "slow" }, (isTerminal) => {
  const state = coloursAfter(blockScramble(4, 80, 1), 4);
  const pretend = `data:text/javascript,process.stderr.isTTY=${isTerminal}`;
  const args = ["--import", pretend, TURNWISE, "--lang", "en", "--json", "cube", "solve", "--state", state];
  const { stdout, stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
  expect(JSON.parse(stdout).size).toBe(4);
  expect(stderr.split(WIPE).map((line) => line.slice(-3))).toEqual(isTerminal ? ["", "0/4", "1/4", "2/4", ""] : [""]);
});
