/**
 * A round's overall table. In each event, a successful entry scores a point, and one more for each entrant behind it.
 * So every event is worth entering, and one that many enter counts for more.
 */

import { Recent } from "../core/collections.js";
import type { Database } from "../store/schema.js";
import { isSealed, type Round } from "./rounds.js";
import { revisionOf } from "./servers.js";

export interface Total {
  readonly position: number;
  readonly memberId: string;
  readonly points: number;
  /** How many they entered. */
  readonly events: number;
}

/** Unlike an event's page, it takes every entry of the round. So it is kept until its server's data changes. */
const known = new Recent<number, { readonly version: string; readonly totals: readonly Total[] }>(16);

/** The best first. A sealed event does not count yet. */
export async function totalsOf(db: Database, round: Round, time: number): Promise<readonly Total[]> {
  const events = round.events.filter((event) => !isSealed(round, event, time));
  if (events.length === 0) return [];
  const version = `${await revisionOf(db, round.serverId)} ${events.length}`;
  const cached = known.get(round.id);
  if (cached?.version === version) return cached.totals;

  const scored = db
    .selectFrom("entries")
    .select(["member_id", "best"])
    .select(({ fn }) =>
      fn
        .agg<number>("rank")
        .over((over) => over.partitionBy("event").orderBy("rank_key", "desc"))
        .as("from_last"),
    )
    .where("round_id", "=", round.id)
    .where("event", "in", events)
    .where("rank_key", "is not", null);
  const rows = await db
    .selectFrom(scored.as("scored"))
    .select((eb) => [
      "member_id",
      eb.fn.sum<number>(eb.case().when("best", ">", 0).then(eb.ref("from_last")).else(0).end()).as("points"),
      eb.fn.countAll<number>().as("events"),
    ])
    .groupBy("member_id")
    .orderBy("points", "desc")
    .orderBy("member_id")
    .execute();
  let position = 1;
  const totals = rows.map(({ member_id, points, events }, index) => {
    if (index > 0 && points !== rows[index - 1].points) position = index + 1;
    return { position, memberId: member_id, points, events };
  });
  known.set(round.id, { version, totals });
  return totals;
}

export async function withNames(
  db: Database,
  serverId: string,
  totals: readonly Total[],
): Promise<(Total & { name: string })[]> {
  if (totals.length === 0) return [];
  const ids = totals.map(({ memberId }) => memberId);
  const members = await db
    .selectFrom("members")
    .select(["id", "name"])
    .where("server_id", "=", serverId)
    .where("id", "in", ids)
    .execute();
  return totals.map((total) => ({ ...total, name: members.find(({ id }) => id === total.memberId)?.name ?? "" }));
}
