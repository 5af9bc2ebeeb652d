/** The cube in one of the bot's own replies: from its controls, which hold it exactly, or else from its text. */

import { LANGUAGES } from "../../src/core/language.js";
import { ifReadable } from "../../src/core/problem.js";
import { applyMoves, type Cube, schemeFor, solvedCube } from "../../src/cube/model/cube.js";
import { formatMoves } from "../../src/cube/model/move.js";
import { type Palette, SIZES } from "../../src/cube/model/terms.js";
import { parseMoves } from "../../src/cube/notation/read.js";
import { setupOf } from "../../src/cube/operations/scramble.js";
import { formatState } from "../../src/cube/stickers/state.js";
import { cubeText } from "../../src/cube/text/index.js";
import type { PostedMessage } from "../../src/discord/posted-message.js";
import { unstow } from "../controls/cargo.js";
import { challenge, cubeStepper, longStepper, type Walk, walk } from "./controls.js";
import { draftOn } from "./draft.js";
import { cubeIn, isComplete } from "./entry.js";
import { lessonOn } from "./lesson.js";
import { checkedWalk } from "./possible.js";
import { drillOn } from "./practise.js";
import { flatWalk } from "./walk.js";

export interface OwnCube {
  readonly state?: string;
  readonly moves?: string;
  readonly size?: number;
  readonly palette?: Palette;
}

const TEXTS = LANGUAGES.map(cubeText);

/** What its picture shows: the cube after a turn, a check or a step, and before a solution. */
export function cubeInOwnReply(message: PostedMessage): OwnCube | undefined {
  const draft = draftOn(message);
  if (draft) return isComplete(draft.entry) ? stickersOf(cubeIn(draft.entry), draft.task.wishes.palette) : undefined;
  const set = challenge.statesOn(message).at(0)?.challenge;
  if (set) return { moves: formatMoves(set.scramble), size: set.size, palette: set.palette };
  const drill = drillOn(message);
  if (drill)
    return { moves: formatMoves(setupOf(drill.kind, drill.scramble)), size: drill.size, palette: drill.palette };

  const { content } = message;
  const [moves, scramble, state] = (["moves", "scramble", "state"] as const).map((name) => codeAfter(name, content));
  const written = moves ?? scramble ?? firstScrambleIn(content);

  const stepper = stepperOn(message);
  if (!stepper) {
    // A turn's stickers are those after its moves.
    const text = state && !scramble ? { state } : { state, moves: written };
    return state || written ? { ...text, size: sizeIn(content) } : undefined;
  }
  const { start, palette } = stepper.walk;
  const showsEnd = TEXTS.some(({ report }) => content.includes(`\n${report.moves}`)) || /^\d+ HTM/m.test(content);
  const cube = applyMoves(start, stepper.walk.moves.slice(0, showsEnd ? undefined : stepper.made));
  // A first step's stepper starts in another grip than its scramble ends in.
  const isAsWritten = (scramble && !namesState(content) && !showsEnd) || leadsTo(written, cube, palette);
  return isAsWritten ? { moves: written, size: cube.size, palette } : stickersOf(cube, palette);
}

/** Whether the reply sets or answers a challenge. */
export function isChallenge(message: PostedMessage): boolean {
  return challenge.statesOn(message).length > 0 || drillOn(message) !== undefined;
}

function stickersOf(cube: Cube, palette: Palette): OwnCube {
  return { state: formatState(cube), palette };
}

function leadsTo(moves: string | undefined, cube: Cube, palette: Palette): boolean {
  const solved = solvedCube(cube.size, schemeFor(palette));
  const reached = moves && ifReadable(() => applyMoves(solved, parseMoves(moves, cube.size)));
  return Boolean(reached && formatState(reached) === formatState(cube));
}

/** The walk of a stepper or of the button that opens one, and how many of its moves have been made. */
export function stepperOn(message: PostedMessage): { walk: Walk; made: number } | undefined {
  const places = [
    ...cubeStepper
      .statesOn(message)
      .map(({ start, moves, palette, place }) => ({ ...place, read: () => flatWalk(start, moves, palette) })),
    ...longStepper.statesOn(message).map((place) => ({ ...place, read: () => unstow(walk, place.seal, message) })),
  ];
  if (places.length === 0) return lessonOn(message);
  // Step n shows the cube before the nth move, and Back leads to step n - 1.
  const made = places.find(({ button }) => button === "back")?.step ?? 0;
  return { walk: checkedWalk(places[0].read()), made };
}

export function codeAfter(name: "moves" | "scramble" | "state", content: string): string | undefined {
  const labels = TEXTS.map(({ report }) => report[name]).join("|");
  return new RegExp(`^(?:${labels}) \`([^\`]+)\`$`, "m").exec(content)?.[1];
}

/** Whether a reply has a line of stickers, which a long one may have moved into a file. */
export function namesState(content: string): boolean {
  return TEXTS.some(({ report }) => content.includes(`\n${report.state} `));
}

function firstScrambleIn(content: string): string | undefined {
  const listsScrambles = TEXTS.some(({ report }) => content.includes(report.scrambleHold));
  return listsScrambles ? /^(?:1\. )?`([^`]+)`$/m.exec(content)?.[1] : undefined;
}

export function sizeIn(content: string): number | undefined {
  const [heading] = /^\*\*.*/m.exec(content) ?? [""];
  return SIZES.find((size) => TEXTS.some((text) => heading.includes(text.cubeName(size))));
}
