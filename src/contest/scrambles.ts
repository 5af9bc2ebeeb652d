/** A round's scrambles. They are made when someone first asks, so that closing and opening rounds needs no worker. */

import { requestFor } from "../core/operation.js";
import type { Services } from "../core/services.js";
import { solve } from "../cube/operations/solve/solve.js";
import { movesOf } from "../cube/solvers/solver.js";
import type { Database } from "../store/schema.js";
import type { Store } from "../store/store.js";
import { formatMoves } from "../twisty/walk.js";
import type { EventId } from "../wca/events.js";
import { attemptsIn, usualFormat } from "../wca/results/formats.js";
import { MOST_POINTS } from "../wca/results/scoring.js";
import { scramblesFor } from "../wca/scrambles.js";
import { FEWEST_MOVES, type Round, roundWithId } from "./rounds.js";
import { inServer } from "./servers.js";

export interface ScrambleSet {
  readonly scrambles: readonly string[];
  /** For fewest moves: the bot's own. It is stored because a second search may find another. */
  readonly solution: string | undefined;
}

export async function storedScrambles(db: Database, round: Round, event: EventId): Promise<ScrambleSet | undefined> {
  const row = await db
    .selectFrom("scrambles")
    .select(["scrambles", "solution"])
    .where("round_id", "=", round.id)
    .where("event", "=", event)
    .executeTakeFirst();
  return row && { scrambles: JSON.parse(row.scrambles), solution: row.solution ?? undefined };
}

/** Members who ask together, just after an announcement, wait for one set. */
const underWay = new Map<string, Promise<ScrambleSet>>();

export async function scramblesOf(
  store: Store,
  round: Round,
  event: EventId,
  services: Services,
): Promise<ScrambleSet> {
  const stored = await store.read((db) => storedScrambles(db, round, event));
  if (stored) return stored;
  const key = `${round.id} ${event}`;
  const making = underWay.get(key) ?? makeAndStore(store, round, event, services).finally(() => underWay.delete(key));
  underWay.set(key, making);
  return making;
}

/** Where two replicas each make a set, the first to be stored is everyone's. */
async function makeAndStore(store: Store, round: Round, event: EventId, services: Services): Promise<ScrambleSet> {
  // Multi-blind gets a scramble for each cube of the largest attempt that can be scored.
  const count = event === "333mbf" ? MOST_POINTS : attemptsIn(usualFormat(event));
  const scrambles = await scramblesFor(event, count, services);
  const solution = event === FEWEST_MOVES ? await solutionOf(scrambles[0], services) : undefined;
  return inServer(store, round.serverId, async (db) => {
    // The round may have been erased meanwhile.
    const earlier = await storedScrambles(db, await roundWithId(db, round.serverId, round.id), event);
    if (earlier) return earlier;
    const row = { round_id: round.id, event, scrambles: JSON.stringify(scrambles), solution: solution ?? null };
    await db.insertInto("scrambles").values(row).execute();
    return { scrambles, solution };
  });
}

async function solutionOf(scramble: string, services: Services): Promise<string> {
  const { solutions } = await solve.run(requestFor(solve, { scramble, size: 3 }), services);
  return formatMoves(movesOf(solutions[0]));
}
