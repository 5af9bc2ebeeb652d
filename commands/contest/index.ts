import { TurnwiseError } from "../../src/core/problem.js";
import { idsIn } from "../../src/discord/answer.js";
import type { PostedMessage } from "../../src/discord/posted-message.js";
import { contestText } from "../../src/locales/index.js";
import type { Store } from "../../src/store/store.js";
import { cubeStepper } from "../cube/stepper.js";
import { prefixOf } from "../shared/controls/custom-id.js";
import type { TopLevelCommand } from "../shared/define.js";
import { needsPermission, SERVERS_ONLY } from "../shared/precondition.js";
import { walkOn } from "../shared/stepper/controls.js";
import { correctCommand, eraseCommand, eraseHandler, exportCommand, exportHandler } from "./admin/data.js";
import { closeCommand, startCommand, stopCommand } from "./admin/running.js";
import type { Clerk } from "./clerk.js";
import { enterCommand, resultsHandler } from "./enter.js";
import { forgetCommand } from "./forget.js";
import { CODE_LETTER } from "./ids.js";
import { lobbyHandlers } from "./lobby.js";
import { recordsCommand, recordsHandler } from "./records.js";
import { standingsCommand, standingsHandler } from "./standings.js";

/** One tap must not solve a contest's scramble. A solution that has been unsealed has a stepper, and may be read. */
function guardMessage(message: PostedMessage): void {
  const isOfContest = idsIn(message.rows).some((id) => id.startsWith(prefixOf(CODE_LETTER)));
  if (isOfContest && !walkOn(cubeStepper, message)) throw new TurnwiseError({ code: "contest-message" });
}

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
      guardMessage,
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
