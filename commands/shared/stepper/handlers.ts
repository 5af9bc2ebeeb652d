/** Step through, I'm lost and Play, for any twisty puzzle. */

import type { Language } from "../../../src/core/language.js";
import { type Line, type Report, smallLines, when } from "../../../src/core/report.js";
import { type Message, type Reply, reply, type SlowReply, slowReply } from "../../../src/discord/answer.js";
import type { ControlUse } from "../../../src/discord/interaction.js";
import { inSequence } from "../../../src/locales/explain.js";
import { chatText } from "../../../src/locales/index.js";
import { stateAfter, type Twisty } from "../../../src/twisty/twisty.js";
import { partsOf, type Span, stageAt, type Walk } from "../../../src/twisty/walk.js";
import { unknownControl } from "../controls/codec.js";
import { buttonRows } from "../controls/components.js";
import { keyOf } from "../controls/payload.js";
import { type IdFor, type Stepping, steppingRows } from "../controls/stepping.js";
import { type ControlHandler, onControl } from "../define.js";
import { messageOf } from "../message.js";
import { displayOfPlayer, withGif } from "../play.js";
import { keepingByline, shareButton } from "../share.js";
import { type Stepper, stageTitle, stepControls, walkControls, walkOf, walkOn } from "./controls.js";
import type { PlayerState } from "./ids.js";

export function stepperHandlers<W extends Walk>(stepper: Stepper<W>): ControlHandler[] {
  const { short, long, lost, player } = stepper.ids;
  return [
    onControl(short, ({ place }, use) => stepReply(stepper, place, use)),
    onControl(long, (place, use) => stepReply(stepper, place, use)),
    onControl(lost, (_, use) => reply("private", lostMessage(stepper, use))),
    onControl(player, (part, use) => playerReply(stepper, part, use)),
  ];
}

function stepReply<W extends Walk>(
  stepper: Stepper<W>,
  { step, button }: { step: number; button: string },
  { customId, message, values, language }: ControlUse,
): Reply {
  const walk = walkOf(stepper, customId, message);
  const isPick = button === "openAt" || button === "jump";
  const target = isPick ? Number.parseInt(keyOf(values[0] ?? ""), 10) : button === "open" ? 0 : step;
  if (!(target >= 0 && target <= walk.moves.length + 1)) return unknownControl();
  const controls = stepControls(stepper, walk, target, language);
  const page = messageOf(stepPage(stepper.twisty, walk, target, language), { language }, controls);
  // A stepper opens in private, so that nobody takes over someone else's message.
  return reply(["open", "stepThrough", "openAt"].includes(button) ? "private" : "update", page);
}

/** Step 0 says how to begin, step n shows what comes before the nth move, and the last shows the result. */
function stepPage<W extends Walk>(twisty: Twisty<W>, walk: W, step: number, language: Language): Report {
  const { moves, palette } = walk;
  const [words, { hold, gesture }] = [chatText(language).stepper, twisty.words(language)];
  const state = stateAfter(twisty, walk, Math.max(step - 1, 0));
  const move = moves[step - 1];
  const page = (heading: Line, ...lines: Line[]): Report => ({
    lines: [{ ...heading, style: "heading" }, ...lines],
    picture: twisty.drawStep(state, move, palette, language),
  });
  if (step === 0)
    return page({ text: words.start(moves.length) }, { text: inSequence([hold(state), words.keepGrip], language) });
  if (!move) return page({ text: twisty.isSolved(state) ? words.solved : words.done });
  const stage = stageAt(walk, step - 1);
  return page(
    { text: words.move(step, moves.length), code: move.name },
    { text: gesture(move, state) },
    ...smallLines(stage < 0 ? [] : [stageTitle(twisty, walk, stage, language)]),
  );
}

/** A step's picture shows three faces. This shows them all, since a puzzle on its way may look like any other. */
function lostMessage<W extends Walk>(stepper: Stepper<W>, { message, language }: ControlUse): Message {
  const { twisty } = stepper;
  const { walk, made = 0 } = (message && walkOn(stepper, message)) ?? unknownControl();
  const [words, { hold, netKey }] = [chatText(language).lost, twisty.words(language)];
  const state = stateAfter(twisty, walk, made);
  const next = made < walk.moves.length ? made + 1 : undefined;
  const lines: Line[] = [
    { text: next ? words.before(next, walk.moves.length) : words.atTheEnd, style: "heading" },
    { text: inSequence([hold(state), ...(twisty.isSolved(state) ? [] : [words.compare])], language) },
    { text: next ? words.same(next) : words.allMade },
    { text: words.different },
    { text: netKey, style: "small" },
  ];
  const picture = twisty.drawNet(state, walk.palette, language);
  return messageOf({ lines, picture }, { language }, buttonRows(...stepper.waysOn(state, walk.palette, language)));
}

function playerReply<W extends Walk>(stepper: Stepper<W>, pressed: PlayerState, use: ControlUse): SlowReply {
  const { made, spoiler, button, byStage } = pressed;
  const { language } = use;
  const { walk } = (use.message && walkOn(stepper, use.message)) ?? unknownControl();
  const parts = partsOf(walk, byStage);
  const shown = parts.findIndex(({ to }) => made < to);
  const index = { play: shown, first: 0, back: shown - 1, next: shown + 1, last: parts.length - 1 }[button];
  const part = parts[index];
  if (shown < 0 || !part) return unknownControl();

  const display = displayOfPlayer(use, spoiler, button === "play");
  const idFor: IdFor<Stepping> = ({ button }) =>
    stepper.ids.player.idFor({ made: part.from, spoiler, button, byStage: true });
  const { stepThrough, menu } = walkControls(stepper, walk, display, part.from);
  const message = messageOf({ lines: playerLines(stepper.twisty, walk, part, language) }, display, [
    ...(parts.length > 1 ? steppingRows(index, parts.length - 2, idFor, language, chatText(language).play.parts) : []),
    ...buttonRows(stepThrough, shareButton(display)),
    ...menu,
  ]);
  const animation = stepper.twisty.animate(walk, part, language);
  return slowReply(display.placement, (services) =>
    withGif(keepingByline(message, use, display), animation, display, services),
  );
}

function playerLines<W extends Walk>(twisty: Twisty<W>, walk: W, { from, to }: Span, language: Language): Line[] {
  const { start, moves } = walk;
  const [words, { name, hold, animationKey }] = [chatText(language).play, twisty.words(language)];
  const whole: Line = { text: words.whole(name(start), moves.length), style: "heading" };
  const isWhole = to - from === moves.length;
  const stage = stageAt(walk, from);
  const titles = [
    ...(stage < 0 ? [] : [stageTitle(twisty, walk, stage, language)]),
    words.span(from + 1, to, moves.length),
  ];
  const [heading, detail] = isWhole ? [whole.text] : titles;
  const shown = moves.slice(from, to).map((move) => move.name);
  return [
    { text: heading, style: "heading", underSpoiler: [whole, ...when(!isWhole, { text: heading, secret: true })] },
    { text: hold(stateAfter(twisty, walk, from)), secret: true },
    { text: "", code: shown.join(" "), secret: true },
    ...when(from === 0 || detail, { text: from === 0 ? animationKey : detail, style: "small", secret: from > 0 }),
  ];
}
