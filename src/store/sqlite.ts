/** Kysely's SQLite dialect, with the connection in a thread of its own. */

import { once } from "node:events";
import { createRequire } from "node:module";
import { Worker } from "node:worker_threads";
import type { DatabaseConnection, Dialect, Driver, QueryResult, TransactionSettings } from "kysely";
import pLimit from "p-limit";
import { sharedNumber, waitForThread } from "../core/heap.js";
import { kysely } from "./kysely.js";
import type { Query, QueryOutcome, SqliteSetup } from "./sqlite-thread.js";

/** Each query in the queue could wait out the same lock, so the wait for a turn has a limit of its own. */
const LONGEST_QUEUE_MS = 10_000;

export function sqliteDialect(file: string, lockWaitMs: number): Dialect {
  return {
    createDriver: () => new ThreadDriver(file, lockWaitMs),
    createAdapter: () => new TransactionalAdapter(),
    createQueryCompiler: () => new kysely.SqliteQueryCompiler(),
    createIntrospector: (db) => new kysely.SqliteIntrospector(db),
  };
}

/** Kysely would run a migration outside any transaction, and a crash could leave half of it. */
class TransactionalAdapter extends kysely.SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

/** It has one connection, which is itself. */
class ThreadDriver implements Driver, DatabaseConnection {
  private readonly turns = pLimit(1);
  private endTurn = (): void => undefined;
  private thread: Worker | undefined;

  constructor(
    private readonly file: string,
    private readonly lockWaitMs: number,
  ) {}

  async init(): Promise<void> {}

  acquireConnection(): Promise<DatabaseConnection> {
    const deadline = performance.now() + LONGEST_QUEUE_MS;
    return new Promise((resolve, reject) => {
      this.turns(async () => {
        if (performance.now() > deadline) return reject(new Error("The database had no turn free"));
        // A thread that was lost is replaced only between turns, never inside a transaction.
        this.thread ??= this.startThread();
        await new Promise<void>((endTurn) => {
          this.endTurn = endTurn;
          resolve(this);
        });
      }).catch(reject);
    });
  }

  async releaseConnection(): Promise<void> {
    this.endTurn();
  }

  /** A writer takes its lock first. SQLite does not wait for one that is wanted after a read. */
  async beginTransaction(_: DatabaseConnection, { accessMode }: TransactionSettings): Promise<void> {
    await this.executeQuery({ sql: accessMode === "read only" ? "begin" : "begin immediate", parameters: [] });
  }

  async commitTransaction(): Promise<void> {
    await this.executeQuery({ sql: "commit", parameters: [] });
  }

  async rollbackTransaction(): Promise<void> {
    await this.executeQuery({ sql: "rollback", parameters: [] });
  }

  async executeQuery<Row>({ sql, parameters }: Query): Promise<QueryResult<Row>> {
    const { thread } = this;
    if (!thread) throw new Error("The database's thread was lost");
    thread.postMessage({ sql, parameters } satisfies Query);
    const [outcome]: QueryOutcome[] = await once(thread, "message");
    if ("failure" in outcome) throw Object.assign(new Error(), outcome.failure);
    return { rows: outcome.rows as Row[], numAffectedRows: BigInt(outcome.changes ?? 0) };
  }

  streamQuery(): never {
    throw new Error("Queries are not streamed");
  }

  async destroy(): Promise<void> {
    await this.turns(() => this.thread?.terminate());
  }

  private startThread(): Worker {
    const setup: SqliteSetup = { file: this.file, lockWaitMs: this.lockWaitMs, hasStarted: sharedNumber() };
    const thread = new Worker(createRequire(import.meta.url).resolve("#built/store/sqlite-thread"), {
      workerData: setup,
      execArgv: [],
      resourceLimits: { maxYoungGenerationSizeMb: 2 },
    });
    waitForThread(setup.hasStarted);
    return thread.on("error", () => {
      this.thread = undefined;
    });
  }
}
