import { requestFor } from "../../../src/core/operation.js";
import type { Services } from "../../../src/core/services.js";
import { solvedCube } from "../../../src/cube/model/cube.js";
import { isDrill } from "../../../src/cube/model/terms.js";
import {
  answerScramble,
  requestForCase,
  type Scrambled,
  type ScrambleRequest,
  scramble,
  setupOf,
} from "../../../src/cube/operations/scramble/scramble.js";
import { SCRAMBLERS } from "../../../src/cube/scramblers/table.js";
import { twistyCube } from "../../../src/cube/twisty.js";
import { type Message, type SlowReply, slowReply } from "../../../src/discord/answer.js";
import { type CubeText, cubeText } from "../../../src/locales/index.js";
import { unknownControl } from "../../shared/controls/codec.js";
import { type Button, buttonRows } from "../../shared/controls/components.js";
import { onControl } from "../../shared/define.js";
import { type Display, displayFor, placementOf, unshareable } from "../../shared/display.js";
import { messageOf } from "../../shared/message.js";
import { subcommandFor } from "../../shared/operation.js";
import { shareButton } from "../../shared/share.js";
import type { Practice } from "../ids/practice.js";
import { practice } from "../ids/practice.js";
import type { Challenge } from "../ids/results.js";
import { scrambleLinkButtons } from "../twizzle.js";
import { anotherButton, hintButton, revealButtons } from "./buttons.js";
import { challengeButtons } from "./challenge.js";
import { hintMessage, revealMessage } from "./reveal.js";

export const scrambleCommand = subcommandFor(scramble, (values, display) =>
  scrambleReply(scramble.check(values), display),
);

export const practiceHandler = onControl(practice, (posted, use) => {
  const state = checkedPractice(posted);
  const { action, size, kind, count, palette } = state;
  if (action === "hint" || action === "reveal") {
    const compose = action === "hint" ? hintMessage : revealMessage;
    return slowReply("private", (services) => compose(state, unshareable(use), services));
  }
  const request = state.case
    ? requestForCase(state.case, palette)
    : requestFor(scramble, { size, kind, count, palette });
  // Others may still be working on a public scramble.
  const placement = action === "another" ? placementOf(use) : "private";
  return scrambleReply(request, { ...displayFor({ private: true }, use), placement });
});

/** An id can be well formed and still hold what no scramble's buttons ever did. */
function checkedPractice(practice: Practice): Practice {
  const { size, kind, scramble } = practice;
  const isOffered = practice.case
    ? practice.case.size === size
    : size <= 3 && SCRAMBLERS.some(({ sizes, kinds }) => sizes.includes(size) && kinds.includes(kind));
  return isOffered && twistyCube.allows(solvedCube(size), scramble) ? practice : unknownControl();
}

function scrambleReply(request: ScrambleRequest, display: Display): SlowReply {
  return slowReply(display.placement, async (services) => {
    const scrambled = await scramble.run(request, services);
    return scrambleMessage(scrambled, await challengeFor(scrambled, services), display);
  });
}

/** A single scramble is a challenge, on the sizes where the bot has an answer of its own, unless it drills one step. */
async function challengeFor(scrambled: Scrambled, services: Services): Promise<Challenge | undefined> {
  const { size, kind, palette, scrambles } = scrambled;
  if (scrambles.length > 1 || scrambled.case || (isDrill(kind) && kind !== "ll")) return undefined;
  const setup = setupOf(kind, scrambles[0]);
  const best = await answerScramble(setup, size, services);
  return best && { size, palette, scramble: setup, best };
}

/** Hint, with any challenge's buttons around it. */
function helpButtons(scrambled: Scrambled, challenge: Challenge | undefined, text: CubeText): Button[] {
  const { kind, scrambles } = scrambled;
  if (!challenge) return isDrill(kind) && scrambles.length === 1 ? [hintButton(scrambled, text)] : [];
  const [submit, firstStep, solution] = challengeButtons(challenge, text);
  return [submit, kind === "wca" ? firstStep : hintButton(scrambled, text), solution];
}

function scrambleMessage(scrambled: Scrambled, challenge: Challenge | undefined, display: Display): Message {
  const { size, kind, scrambles } = scrambled;
  const text = cubeText(display.language);
  const setups = scrambles.map((moves) => setupOf(kind, moves));
  const links = scrambleLinkButtons(size, setups, text);
  const help = helpButtons(scrambled, challenge, text);
  const drill = [...revealButtons(scrambled, text), anotherButton(scrambled, text)];
  const rows = [...(challenge ? [drill, help] : [[...help, ...drill]]), [...links, shareButton(display)]];
  return messageOf(
    scramble.report(scrambled, display.language),
    display,
    rows.flatMap((buttons) => buttonRows(...buttons)),
  );
}
