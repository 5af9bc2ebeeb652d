/** The controls that carry a walk: how they are made, and how a posted message's walk is found in them. */

import type { APISelectMenuOption } from "discord-api-types/v10";
import { distinctBy, range } from "../../../src/core/collections.js";
import type { Language } from "../../../src/core/language.js";
import { idsIn } from "../../../src/discord/answer.js";
import type { PostedMessage } from "../../../src/discord/posted-message.js";
import { chatText } from "../../../src/locales/index.js";
import type { Twisty } from "../../../src/twisty/twisty.js";
import type { Walk } from "../../../src/twisty/walk.js";
import { unknownControl } from "../controls/codec.js";
import { type Button, button, buttonRows, isLeftOut, menuRows, type Part } from "../controls/components.js";
import { gatherFrom, MOST_OPTIONS, spreadOver } from "../controls/payload.js";
import { steppingRows } from "../controls/stepping.js";
import type { Display } from "../display.js";
import { playButton } from "../play.js";
import type { Place, StepperIds } from "./ids.js";

/** All that a twisty puzzle gives to have Step through, Play and I'm lost. */
export interface Stepper<W extends Walk> {
  readonly twisty: Twisty<W>;
  readonly ids: StepperIds<W>;
  /** Whether this state, whatever its stickers, fits in an id with any 25 moves. */
  isSmall(state: W["start"]): boolean;
  /** For someone whose puzzle differs from this state: the buttons with which they show it as it is. */
  waysOn(expected: W["start"], palette: W["palette"], language: Language): Button[];
  /** Finds a walk in controls of the puzzle's own, such as a lesson's. */
  otherWalkOn?(message: PostedMessage): PostedWalk<W> | undefined;
}

export interface PostedWalk<W extends Walk> {
  readonly walk: W;
  /** How many of its moves the message shows as made; undefined where its controls don't say. */
  readonly made: number | undefined;
}

export interface WalkControls {
  readonly stepThrough: Button;
  readonly play: Button;
  /** It carries the walk where the buttons can't, so it has to go with them. */
  readonly menu: Part[];
}

/** Stops in the menu are this many moves apart, or a multiple of it where there would be too many. */
const MOVES_BETWEEN_STOPS = 25;

/** For a result whose picture shows `made` of the walk's moves as made. */
export function walkControls<W extends Walk>(
  stepper: Stepper<W>,
  walk: W,
  { language, spoiler }: Pick<Display, "language" | "spoiler">,
  made = 0,
): WalkControls {
  if (walk.moves.length === 0) return { stepThrough: undefined, play: undefined, menu: [] };
  const { idFor, menu } = spoiler ? carryHidden(stepper, walk, language) : carry(stepper, walk, "openAt", language);
  const id = idFor({ step: made, button: "open" });
  const stepThrough = button(chatText(language).buttons.stepThrough, id, { primary: true });
  const playId = stepper.ids.player.idFor({ made: 0, spoiler, button: "play", byStage: false });
  return { stepThrough, play: playButton(isLeftOut(stepThrough) ? undefined : playId, { language }), menu };
}

/** For a page of the stepper itself. */
export function stepControls<W extends Walk>(stepper: Stepper<W>, walk: W, step: number, language: Language): Part[] {
  const { idFor, menu } = carry(stepper, walk, "jump", language);
  const lost = button(chatText(language).buttons.lost, stepper.ids.lost.idFor({}));
  return [...steppingRows(step, walk.moves.length, idFor, language), ...buttonRows(lost), ...menu];
}

/** The walk of a stepper, or of the first button that opens one. */
export function walkOn<W extends Walk>(stepper: Stepper<W>, message: PostedMessage): PostedWalk<W> | undefined {
  const { short, long, player } = stepper.ids;
  const id = idsIn(message.rows).find((each) => each.startsWith(short.prefix) || each.startsWith(long.prefix));
  if (!id) return stepper.otherWalkOn?.(message);
  const places = [...short.statesOn(message).map(({ place }) => place), ...long.statesOn(message)];
  // Step n shows the puzzle before the nth move, so Back leads to the number of moves that have been made.
  const made =
    places.find(({ button }) => button === "back" || button === "open")?.step ??
    player.statesOn(message).find(({ button }) => button !== "play")?.made;
  return { walk: walkOf(stepper, id, message), made };
}

/** An id can be well formed and still hold moves that its puzzle lacks. */
export function walkOf<W extends Walk>({ twisty, ids }: Stepper<W>, id: string, message: PostedMessage | undefined): W {
  const walk = id.startsWith(ids.short.prefix)
    ? ({ ...ids.short.stateOf(id), stages: [] } as Walk as W)
    : gatherFrom(ids.walk, ids.long.stateOf(id).checksum, message);
  return twisty.allows(walk.start, walk.moves) ? walk : unknownControl();
}

export function stageTitle<W extends Walk>(
  twisty: Twisty<W>,
  { stages }: W,
  stage: number,
  language: Language,
): string {
  const name = twisty.words(language).stage(stages[stage].name);
  return chatText(language).stepper.stage(stage + 1, stages.length, name);
}

interface Carrier {
  readonly idFor: (place: Place) => string | undefined;
  readonly menu: Part[];
}

type Menu = "openAt" | "jump";

/** A flat walk goes in the ids where it fits. Any other goes in a menu of the steps to jump to. */
function carry<W extends Walk>(stepper: Stepper<W>, walk: W, menu: Menu, language: Language): Carrier {
  const short = inIds(stepper, walk);
  if (walk.stages.length === 0 && short.idFor({ step: 0, button: "first" })) return short;
  const stages = walk.stages.map(({ after }, stage) => ({
    after,
    label: stageTitle(stepper.twisty, walk, stage, language),
  }));
  return inMenu(stepper, walk, stopsOf(walk.moves.length, language, stages), menu, language);
}

/** Anyone can open a menu. So under a spoiler its stops, and whether there is one, follow from size and length alone. */
function carryHidden<W extends Walk>(stepper: Stepper<W>, walk: W, language: Language): Carrier {
  const { start, moves } = walk;
  if (stepper.isSmall(start) && moves.length <= MOVES_BETWEEN_STOPS) return inIds(stepper, walk);
  return inMenu(stepper, walk, stopsOf(moves.length, language), "openAt", language);
}

function inIds<W extends Walk>({ ids }: Stepper<W>, walk: W): Carrier {
  return { idFor: (place) => ids.short.idFor({ ...walk, place }), menu: [] };
}

function inMenu<W extends Walk>(
  { ids }: Stepper<W>,
  walk: W,
  stops: APISelectMenuOption[],
  menu: Menu,
  language: Language,
): Carrier {
  const payload = spreadOver(ids.walk, walk, stops);
  if (!payload) return { idFor: () => undefined, menu: [] };
  const { checksum, options } = payload;
  return {
    idFor: (place) => ids.long.idFor({ checksum, ...place }),
    menu: menuRows(ids.long.idFor({ checksum, step: 0, button: menu }), chatText(language).stepper[menu], options),
  };
}

/** The start, each stage, the end, and evenly spaced moves in what room is left. Each is keyed by its step. */
export function stopsOf(
  moveCount: number,
  language: Language,
  stages: readonly { after: number; label: string }[] = [],
): APISelectMenuOption[] {
  const words = chatText(language).stepper;
  // The first stop says how to hold the puzzle, before the first move.
  const stepAfter = (made: number): number => (made === 0 ? 0 : made + 1);
  const named = stages.map(({ after, label }) => ({ step: stepAfter(after), label }));
  const landmarks = [
    ...(named.length > 0 ? named.slice(0, MOST_OPTIONS - 1) : [{ step: 0, label: words.theStart }]),
    { step: moveCount + 1, label: words.theEnd },
  ];
  const gaps = MOST_OPTIONS - landmarks.length + 1;
  const stride = MOVES_BETWEEN_STOPS * Math.ceil(moveCount / gaps / MOVES_BETWEEN_STOPS);
  const between = range(Math.ceil(moveCount / stride))
    .map((index) => stepAfter(index * stride))
    .map((step) => ({ step, label: words.move(step, moveCount) }));
  return distinctBy([...landmarks, ...between], ({ step }) => step)
    .sort((a, b) => a.step - b.step)
    .map(({ step, label }) => ({ label, value: String(step) }));
}
