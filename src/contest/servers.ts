/** How a server's data is changed: one change at a time, and each interaction's only once. */

import { randomInt } from "node:crypto";
import { printable } from "../core/sentences.js";
import type { Database } from "../store/schema.js";
import type { Store } from "../store/store.js";

export interface Member {
  readonly id: string;
  readonly name: string;
}

/** Something that a member did in a server. Every deadline is judged by its time, never by a replica's clock. */
export interface Act {
  readonly id: string;
  readonly time: number;
  readonly serverId: string;
  readonly channelId: string;
  readonly member: Member;
}

export function randomId(): number {
  return randomInt(2 ** 48 - 1);
}

/** Every writer locks its server's row first, so no two of them interleave or deadlock. */
export function inServer<Value>(
  store: Store,
  serverId: string,
  work: (db: Database) => Promise<Value>,
): Promise<Value> {
  return store.change(async (db) => {
    const revision = randomId();
    await db
      .insertInto("servers")
      .values({ id: serverId, revision, missing_since: null })
      .onConflict((conflict) => conflict.column("id").doUpdateSet({ revision }))
      .execute();
    return work(db);
  });
}

export type Delivery = Pick<Act, "id" | "time">;

/** Records the act with the change that it makes. It is false for one that has been recorded before. */
export async function isFirstDelivery(db: Database, { id, time }: Delivery): Promise<boolean> {
  const { numInsertedOrUpdatedRows } = await db
    .insertInto("handled")
    .values({ id, made_at: time })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  return numInsertedOrUpdatedRows === 1n;
}

/** Standings are shown without asking Discord, so a member's latest name is kept. */
export async function rememberMember(db: Database, { serverId, member }: Act): Promise<void> {
  const name = printable(member.name).trim();
  await db
    .insertInto("members")
    .values({ server_id: serverId, id: member.id, name })
    .onConflict((conflict) => conflict.columns(["server_id", "id"]).doUpdateSet({ name }))
    .execute();
}

/** One who has been forgotten has no name. */
export async function memberWithId(db: Database, serverId: string, id: string): Promise<Member> {
  const member = db.selectFrom("members").select("name").where("server_id", "=", serverId).where("id", "=", id);
  return { id, name: (await member.executeTakeFirst())?.name ?? "" };
}

export async function revisionOf(db: Database, serverId: string): Promise<number | undefined> {
  return (await db.selectFrom("servers").select("revision").where("id", "=", serverId).executeTakeFirst())?.revision;
}
