/** A database for one test: an SQLite file, or with TEST_POSTGRES_URL a new database on that server. */

import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Sqlite from "libsql";
import pg from "pg";
import { onTestFinished } from "vitest";
import { locationOf } from "../../src/store/location.js";
import { KEYS } from "../../src/store/schema.js";
import { Store } from "../../src/store/store.js";

const SERVER = process.env.TEST_POSTGRES_URL;
export const isPostgres = Boolean(SERVER);

export function folderForTest() {
  const folder = mkdtempSync(join(tmpdir(), "turnwise-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function fileForTest() {
  return `file:${join(folderForTest(), "data", "test.db")}`;
}

/** Runs a statement as the server's administrator. */
export async function onServer(statement: string) {
  const client = new pg.Client(SERVER);
  await client.connect();
  return client.query(statement).finally(() => client.end());
}

/** Resolves to its `DATABASE_URL`. */
export async function databaseForTest() {
  if (!SERVER) return fileForTest();
  const name = `test_${randomUUID().replaceAll("-", "")}`;
  await onServer(`create database ${name}`);
  onTestFinished(async () => void (await onServer(`drop database ${name} with (force)`)));
  return Object.assign(new URL(SERVER), { pathname: name }).href;
}

export function storeForTest(url: string, onFailure?) {
  const store = new Store(locationOf(url), onFailure);
  onTestFinished(() => store.close());
  return store;
}

/** A connection of the test's own, with no code of the bot's in between. Its function runs a statement. */
export async function outsiderOf(url: string) {
  const location = locationOf(url);
  if ("file" in location) {
    const db = new Sqlite(location.file, { timeout: 5000 });
    onTestFinished(() => void db.close());
    return async (statement: string) => (/^select/.test(statement) ? db.prepare(statement).all() : db.exec(statement));
  }
  const client = new pg.Client(url).on("error", () => undefined);
  await client.connect();
  onTestFinished(() => client.end());
  return async (statement: string) => (await client.query(statement)).rows;
}

/** Every row of every table, in an order that both databases share. */
export function contentsOf(store: Store) {
  return store.read(async (db) => {
    const tables = {};
    for (const table of Object.keys(KEYS)) {
      const rows = await db.selectFrom(table).selectAll().execute();
      tables[table] = rows.map((row) => JSON.stringify(row)).sort();
    }
    return tables;
  });
}
