/** Deleting what is kept: of a member, of a server, and of servers that have removed the bot. */

import { UNIT_MS } from "../core/timing.js";
import type { Database } from "../store/schema.js";
import type { Store } from "../store/store.js";
import { type Act, type Delivery, inServer, isFirstDelivery } from "./servers.js";

const KEPT_AFTER_REMOVAL_MS = 30 * UNIT_MS.day;

/** The servers that keep something about a member. */
export async function serversKnowing(db: Database, memberId: string): Promise<string[]> {
  const rows = await db.selectFrom("members").select("server_id").where("id", "=", memberId).execute();
  return rows.map(({ server_id }) => server_id);
}

/** Their entries go with their name. A correction that they made as an admin stays, and names nobody. */
export async function forget(
  store: Store,
  act: Delivery,
  memberId: string,
  serverIds: readonly string[],
): Promise<void> {
  if (!(await store.change((db) => isFirstDelivery(db, act)))) return;
  for (const serverId of serverIds) {
    await inServer(store, serverId, async (db) => {
      await db.deleteFrom("members").where("server_id", "=", serverId).where("id", "=", memberId).execute();
      await db
        .updateTable("corrections")
        .set({ admin_id: null })
        .where("server_id", "=", serverId)
        .where("admin_id", "=", memberId)
        .execute();
    });
  }
  await store.scrub();
}

export async function holdingsOf(db: Database, serverId: string): Promise<{ rounds: number; members: number }> {
  const countIn = async (table: "rounds" | "members"): Promise<number> => {
    const counting = db.selectFrom(table).select((eb) => eb.fn.countAll<number>().as("count"));
    return (await counting.where("server_id", "=", serverId).executeTakeFirstOrThrow()).count;
  };
  return { rounds: await countIn("rounds"), members: await countIn("members") };
}

/** A repeated act must not erase a contest that was started since. */
export async function eraseOnRequest(store: Store, act: Act): Promise<void> {
  if (await store.change((db) => isFirstDelivery(db, act))) await erase(store, act.serverId);
}

const ROUNDS_AT_ONCE = 10;

/** The old rounds go a few at a time, so that years of results hold up no other server's entries. */
async function erase(store: Store, serverId: string): Promise<void> {
  for (let isDone = false; !isDone; ) {
    isDone = await inServer(store, serverId, async (db) => {
      const old = db.selectFrom("rounds").select("id").where("server_id", "=", serverId).where("is_latest", "=", 0);
      const deleting = db.deleteFrom("rounds").where("id", "in", old.limit(ROUNDS_AT_ONCE));
      if ((await deleting.executeTakeFirstOrThrow()).numDeletedRows > 0n) return false;
      await db.deleteFrom("servers").where("id", "=", serverId).execute();
      return true;
    });
  }
  await store.scrub();
}

/**
 * Deletes the servers that have been without the bot for 30 days. Only a whole list from Discord counts: if
 * `listServers` fails, nothing is marked or deleted.
 */
export async function sweep(store: Store, listServers: () => Promise<ReadonlySet<string>>, now: number): Promise<void> {
  await store.change((db) =>
    db
      .deleteFrom("handled")
      .where("made_at", "<", now - UNIT_MS.day)
      .execute(),
  );
  // Read first, so that a server which joins during the listing is not taken for missing.
  const servers = await store.read((db) => db.selectFrom("servers").select(["id", "missing_since"]).execute());
  if (servers.length === 0) return;
  const present = await listServers();
  for (const { id, missing_since: since } of servers) {
    const missing_since = present.has(id) ? null : (since ?? now);
    if (missing_since !== since) {
      await store.change((db) => db.updateTable("servers").set({ missing_since }).where("id", "=", id).execute());
    } else if (since !== null && now - since >= KEPT_AFTER_REMOVAL_MS) await erase(store, id);
  }
}
