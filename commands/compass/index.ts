import { compass } from "../../src/compass/index.js";
import { compassHelpPicture } from "../../src/compass/pictures/pictures.js";
import { reply } from "../../src/discord/answer.js";
import { compassText } from "../../src/locales/index.js";
import { buttonRows } from "../shared/controls/components.js";
import { subcommand } from "../shared/define.js";
import { messageOf } from "../shared/message.js";
import { puzzleCommand } from "../shared/operation.js";
import { privacyButton } from "../shared/privacy.js";
import { shareButton } from "../shared/share.js";
import { boardCommand, boardHandlers } from "./board.js";
import { groupsHandlers } from "./groups-question.js";
import { scanCommand, solveCompassCommand } from "./scan.js";
import { compassChangeHandler, compassDrawCommand, compassSolveCommand, correctionsMenuHandler } from "./solve.js";
import { compassPlayerHandler, compassStepperHandler } from "./stepper.js";

const compassHelpCommand = subcommand({
  name: "help",
  label: (language) => compassText(language).commands.help,
  options: {},
  run(_, { language }) {
    const text = compassText(language);
    const picture = { name: "compass-help", alt: text.report.helpAlt, draw: compassHelpPicture };
    const rows = buttonRows(privacyButton(language), shareButton({ isPrivate: true, language }));
    return reply("private", messageOf({ lines: [{ text: text.report.help }], picture }, text, rows));
  },
});

export const compassCommands = puzzleCommand(compass, {
  subcommands: [compassSolveCommand, scanCommand, boardCommand, compassHelpCommand, compassDrawCommand],
  messageCommands: [solveCompassCommand],
  controls: [
    compassStepperHandler,
    compassPlayerHandler,
    compassChangeHandler,
    correctionsMenuHandler,
    ...groupsHandlers,
    ...boardHandlers,
  ],
});
