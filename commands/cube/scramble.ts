import type { Services } from "../../src/core/services.js";
import { twizzleLink } from "../../src/cube/notation/links.js";
import { answerScramble, type Scrambled, scramble } from "../../src/cube/operations/scramble.js";
import { cubeText } from "../../src/cube/text/index.js";
import { type Message, slowReply } from "../../src/discord/answer.js";
import { type Button, buttonRows, linkButton } from "../controls/components.js";
import type { Display } from "../display.js";
import { messageOf } from "../message.js";
import { subcommandFor } from "../operation.js";
import { shareButton } from "../share.js";
import { challengeButtons } from "./challenge.js";
import type { Challenge } from "./controls.js";

export const scrambleCommand = subcommandFor(scramble, (values, display) => {
  const request = scramble.check(values);
  return slowReply(display.placement, async (services) => {
    const scrambled = await scramble.run(request, services);
    const challenge = await challengeFor(scrambled, services);
    return scrambleMessage(
      scrambled,
      challenge ? challengeButtons(challenge, cubeText(display.language)) : [],
      display,
    );
  });
});

/** A single scramble is a challenge, on the sizes where the bot has an answer of its own. */
async function challengeFor(
  { size, palette, scrambles }: Scrambled,
  services: Services,
): Promise<Challenge | undefined> {
  const best = scrambles.length === 1 ? await answerScramble(scrambles[0], size, services) : undefined;
  return best && { size, palette, scramble: scrambles[0], best };
}

function scrambleMessage(scrambled: Scrambled, challenge: Button[], display: Display): Message {
  const { size, scrambles } = scrambled;
  const text = cubeText(display.language);
  const links = scrambles.map((moves, index) =>
    linkButton(`${text.buttons.twizzle}${scrambles.length > 1 ? ` ${index + 1}` : ""}`, twizzleLink(size, moves, [])),
  );
  const rows = [...buttonRows(...challenge), ...buttonRows(...links, shareButton(display))];
  return messageOf(scramble.report(scrambled, display.language), display, rows);
}
