import { contestText } from "../../src/locales/index.js";
import type { Store } from "../../src/store/store.js";
import type { TopLevelCommand } from "../shared/define.js";
import { needsPermission, SERVERS_ONLY } from "../shared/precondition.js";
import { correctCommand, eraseCommand, eraseHandler, exportCommand, exportHandler } from "./admin/data.js";
import { closeCommand, startCommand, stopCommand } from "./admin/running.js";
import type { Clerk } from "./clerk.js";
import { enterCommand, resultsHandler } from "./enter.js";
import { forgetCommand } from "./forget.js";
import { lobbyHandlers } from "./lobby.js";
import { recordsCommand, recordsHandler } from "./records.js";
import { standingsCommand, standingsHandler } from "./standings.js";

/** They are two, because Discord asks for a permission only of a whole command. */
export function contestCommands(store: Store, clerk: Clerk | undefined): TopLevelCommand[] {
  return [
    {
      name: "contest",
      label: (language) => contestText(language).label,
      precondition: SERVERS_ONLY,
      subcommands: [enterCommand, standingsCommand, recordsCommand, forgetCommand].map((make) => make(store)),
      messageCommands: [],
      controls: [...lobbyHandlers(store), resultsHandler(store), standingsHandler(store), recordsHandler(store)],
    },
    {
      name: "contest-admin",
      label: (language) => contestText(language).adminLabel,
      precondition: needsPermission("ManageGuild"),
      subcommands: [
        startCommand(store, clerk),
        ...[closeCommand, stopCommand, correctCommand, exportCommand, eraseCommand].map((make) => make(store)),
      ],
      messageCommands: [],
      controls: [exportHandler(store), eraseHandler(store)],
    },
  ];
}
