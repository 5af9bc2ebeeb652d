import { randomScrambleForEvent } from "cubing/scramble";
import { setSearchDebug } from "cubing/search";
import { mean } from "../src/core/collections.js";
import { requestFor } from "../src/core/operation.js";
import { servicesWith } from "../src/core/services.js";
import { cubeName } from "../src/cube/model/terms.js";
import { solve } from "../src/cube/operations/solve/solve.js";
import { createPools } from "../src/puzzles.js";
import { randomBigStates } from "./inputs.js";
import { ms, type Row, race, timesOf, under } from "./measure.js";

interface Target {
  readonly size: number;
  readonly cubes: number;
  readonly mostTurns: number;
  /** Absent where it is the time that `cubing` takes for a scramble. */
  readonly mostSeconds?: number;
}

const TARGETS: readonly Target[] = [
  { size: 4, cubes: 100, mostTurns: 46 },
  { size: 5, cubes: 30, mostTurns: 120, mostSeconds: 3 },
  { size: 6, cubes: 15, mostTurns: 250, mostSeconds: 6 },
  { size: 7, cubes: 10, mostTurns: 380, mostSeconds: 10 },
];
const MOST_SECONDS_FOR_TABLES = 5;

export async function* big(): AsyncIterable<Row> {
  setSearchDebug({ logPerf: false, scramblePrefetchLevel: "none" });
  await randomScrambleForEvent("444");
  for (const target of TARGETS) yield* rowsFor(target);
}

async function* rowsFor({ size, cubes, mostTurns, mostSeconds }: Target): AsyncIterable<Row> {
  // Pools of its own, so that the first solve starts a worker with no tables.
  const pools = createPools();
  const lengths: number[] = [];
  const solveOne = async (state: string): Promise<unknown> =>
    lengths.push((await solve.run(requestFor(solve, { state }), servicesWith(pools))).length);
  const states = randomBigStates(size, cubes);
  const [cold] = await timesOf(states.slice(0, 1), solveOne);
  lengths.pop();
  const [times, peerTimes]: number[][] = [[], []];
  for (const state of states) {
    times.push(...(await timesOf([state], solveOne)));
    if (!mostSeconds) peerTimes.push(...(await timesOf(["444"], randomScrambleForEvent)));
  }
  await Promise.all(pools.map((pool) => pool.close()));

  const name = cubeName(size);
  yield {
    work: `${name} mean solution length`,
    ours: `${mean(lengths).toFixed(1)} turns, longest ${Math.max(...lengths)}`,
    target: `at most ${mostTurns}`,
    met: mean(lengths) <= mostTurns,
  };
  const row = mostSeconds
    ? under("Its time, warm", mean(times) / 1000, mostSeconds, "s")
    : race("Its time, warm", mean(times), ["a cubing scramble", mean(peerTimes)], 1);
  yield { ...row, ours: `${row.ours}, slowest ${ms(Math.max(...times))}` };
  yield under("What its first solve takes more", (cold - times[0]) / 1000, MOST_SECONDS_FOR_TABLES, "s");
}
