import { compassHelpPicture } from "../../src/compass/pictures/pictures.js";
import { compassText } from "../../src/compass/text/index.js";
import { reply } from "../../src/discord/answer.js";
import { subcommand } from "../define.js";
import { helpMessage } from "../help.js";

export const compassHelpCommand = subcommand({
  name: "help",
  label: (language) => compassText(language).commands.help,
  options: {},
  run(_, { language }) {
    const text = compassText(language);
    const picture = { name: "compass-help", alt: text.report.helpAlt, draw: compassHelpPicture };
    return reply("private", helpMessage(text.report.help, picture, language));
  },
});
