/** The thread that holds an SQLite file, so that no lock, slow disk or long query holds up the bot's replies. */

import { closeSync, mkdirSync, openSync } from "node:fs";
import { dirname } from "node:path";
import { parentPort, workerData } from "node:worker_threads";
import Sqlite from "libsql";
import { lazy, Recent } from "../core/collections.js";
import { announceStart } from "../core/heap.js";

export interface SqliteSetup {
  readonly file: string;
  readonly lockWaitMs: number;
  readonly hasStarted: Int32Array;
}

export interface Query {
  readonly sql: string;
  readonly parameters: readonly unknown[];
}

export type QueryOutcome =
  | { readonly rows: unknown[]; readonly changes?: number }
  | { readonly failure: { readonly message: string; readonly code?: string } };

const { file, lockWaitMs, hasStarted }: SqliteSetup = workerData;
announceStart(hasStarted);

const connection = lazy(() => {
  // SQLite would let everyone read it. It gives its journals the same mode as the file.
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  createPrivately(file);
  const db = new Sqlite(file, { timeout: lockWaitMs });
  db.exec("pragma synchronous = full; pragma foreign_keys = on; pragma secure_delete = on");
  return db;
});

/** An existing file is not even opened, because closing it would drop this process's locks on it. */
function createPrivately(path: string): void {
  try {
    closeSync(openSync(path, "wx", 0o600));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
  }
}

/** A statement's memory is freed only when it is collected, so preparing one for each query takes over 100 MB. */
const statements = new Recent<string, Sqlite.Statement>(200);

function run({ sql, parameters }: Query): QueryOutcome {
  const db = connection();
  if (/^(begin|commit|rollback)/.test(sql)) {
    // A full disk ends a transaction by itself.
    if (sql !== "rollback" || db.inTransaction) db.exec(sql);
    return { rows: [] };
  }
  const statement = statements.get(sql) ?? db.prepare(sql);
  statements.set(sql, statement);
  if (statement.reader) return { rows: statement.all(parameters) };
  return { rows: [], changes: statement.run(parameters).changes };
}

parentPort?.on("message", (query: Query) => {
  try {
    parentPort?.postMessage(run(query));
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException;
    parentPort?.postMessage({ failure: { message, code } } satisfies QueryOutcome);
  }
});
