/** What a running bot has for its contests: the database, and the clerk that keeps them going. */

import { Clerk } from "../commands/contest/clerk.js";
import { within } from "../src/core/timing.js";
import type { Logger } from "../src/discord/log.js";
import { Poster } from "../src/discord/poster.js";
import type { Settings } from "../src/discord/settings.js";
import { Store } from "../src/store/store.js";

/** The clerk tries every second, and an outage would fill the log. */
const LOG_EVERY_MS = 60_000;
/** Nothing that was acknowledged depends on a clean close. */
const CLOSE_MS = 1000;

interface Contests {
  readonly store: Store;
  readonly clerk: Clerk | undefined;
  close(): Promise<void>;
}

export function contestsFor({ database, token, apiUrl }: Settings, log: Logger): Contests {
  let quietUntil = 0;
  const store = new Store(database, (error) => {
    if (performance.now() < quietUntil) return;
    quietUntil = performance.now() + LOG_EVERY_MS;
    log.error({ error }, "database failed");
  });
  const clerk = token ? new Clerk(store, new Poster(token, apiUrl), log) : undefined;
  return {
    store,
    clerk,
    async close() {
      await clerk?.stop();
      await within(CLOSE_MS, store.close());
    },
  };
}
