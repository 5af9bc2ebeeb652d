import { animationOf, compassReport } from "../../src/compass/operations/answer.js";
import { slowReply } from "../../src/discord/answer.js";
import { compassText } from "../../src/locales/index.js";
import { unknownControl } from "../shared/controls/codec.js";
import { buttonRows } from "../shared/controls/components.js";
import { onControl } from "../shared/define.js";
import { messageOf } from "../shared/message.js";
import { displayOfPlayer, withGif } from "../shared/play.js";
import { shareButton } from "../shared/share.js";
import { compassPlayer } from "./controls.js";
import { answerTo, asPosted } from "./setup.js";

export const compassPlayerHandler = onControl(compassPlayer, ({ rings, groups, spoiler }, use) => {
  const { setup, lead } = asPosted({ rings, groups, spoiler, lit: [] }, compassText(use.language));
  const answer = answerTo(setup) ?? unknownControl();
  const animation = animationOf(answer, use.language) ?? unknownControl();
  const display = displayOfPlayer(use, spoiler, true);
  const { lines } = compassReport(answer, use.language);
  const message = messageOf({ lines: [...lead, ...lines] }, display, buttonRows(shareButton(display)));
  return slowReply(display.placement, (services) => withGif(message, animation, display, services));
});
