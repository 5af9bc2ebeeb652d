/** What the worst text costs the main thread, beside the most moves that are allowed. */

import { app } from "../commands/index.js";
import { maxBy, range } from "../src/core/collections.js";
import { TurnwiseError } from "../src/core/problem.js";
import { servicesWith } from "../src/core/services.js";
import type { Interaction } from "../src/discord/interaction.js";
import { command, fuzzedText, HOSTILE } from "./hostile-inputs.js";
import { ms, percentile, type Row, timesOf } from "./measure.js";
import { seededRandom } from "./random.js";

const MOST_TIMES = 3;
const RUNS = 11;
const FUZZ_MS = 20_000;
/** Nothing here runs in a pool. */
const services = servicesWith([]);

async function answer(interaction: Interaction): Promise<void> {
  try {
    const answered = app.route(interaction).run();
    if (answered.kind === "slow") await answered.work(services);
  } catch (error) {
    if (!(error instanceof TurnwiseError)) throw error;
    app.explain(error.problem, interaction);
  }
}

const PLAIN = command("cube turn", { moves: "(R U F D)25000" });

/** Each input takes turns with the plain moves, so that both meet the same noise. */
async function slowestOf(work: string, named: readonly [string, Interaction][]): Promise<Row> {
  const timed: { name: string; ours: number; plain: number }[] = [];
  for (const [name, interaction] of named) {
    const times = await timesOf(range(2 * RUNS), (run) => answer(run % 2 === 0 ? interaction : PLAIN));
    const [ours, plain] = [0, 1].map((side) =>
      percentile(
        times.filter((_, run) => run % 2 === side),
        0.5,
      ),
    );
    timed.push({ name, ours, plain });
  }
  const { name, ours, plain } = maxBy(timed, (each) => each.ours / each.plain);
  return {
    work: `${work}: ${name}`,
    ours: ms(ours),
    peer: `100,000 plain moves: ${ms(plain)}`,
    ratio: `${(ours / plain).toFixed(1)}× its time`,
    target: `under ${MOST_TIMES}×`,
    met: ours < MOST_TIMES * plain,
  };
}

export async function* hostile(): AsyncIterable<Row> {
  yield await slowestOf(`The slowest of ${Object.keys(HOSTILE).length} hostile inputs`, Object.entries(HOSTILE));

  // One run of each finds the suspects, and their medians tell a slow input from a pause of the collector.
  const random = seededRandom(1);
  const tried: { number: number; interaction: Interaction; time: number }[] = [];
  for (const end = performance.now() + FUZZ_MS; performance.now() < end; ) {
    const interaction = fuzzedText(random);
    tried.push({ number: tried.length + 1, interaction, time: (await timesOf([interaction], answer))[0] });
  }
  const suspects = tried.toSorted((a, b) => b.time - a.time).slice(0, 20);
  yield await slowestOf(
    `The slowest of ${tried.length.toLocaleString("en")} fuzzed inputs`,
    suspects.map(({ number, interaction }) => [`number ${number}`, interaction]),
  );
}
