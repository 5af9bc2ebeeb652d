import { OPTIONS } from "../../src/cube/operations/options.js";
import { numberedNetPicture } from "../../src/cube/pictures/pictures.js";
import { cubeText } from "../../src/cube/text/index.js";
import { reply } from "../../src/discord/answer.js";
import { subcommand } from "../define.js";
import { helpMessage } from "../help.js";

export const cubeHelpCommand = subcommand({
  name: "help",
  label: (language) => cubeText(language).commands.help,
  options: { palette: OPTIONS.palette },
  run({ palette }, { language }) {
    const text = cubeText(language);
    const picture = { name: "cube-help", alt: text.report.alt.help, draw: () => numberedNetPicture(2, palette) };
    return reply("private", helpMessage(text.help, picture, language));
  },
});
