/** The cube in one of the bot's own replies: from its controls, which hold it exactly, or else from its text. */

import { ifReadable } from "../../../src/core/problem.js";
import { applyMoves, type Cube, schemeFor, solvedCube } from "../../../src/cube/model/cube.js";
import { formatMoves } from "../../../src/cube/model/move.js";
import { DEFAULT_SIZE, type Palette, SIZES } from "../../../src/cube/model/terms.js";
import { readLink } from "../../../src/cube/notation/links.js";
import { parseMoves } from "../../../src/cube/notation/read.js";
import { spellOut } from "../../../src/cube/notation/spellings.js";
import { setupOf } from "../../../src/cube/operations/scramble.js";
import { flatWalk, type Walk } from "../../../src/cube/solvers/walk.js";
import { formatState } from "../../../src/cube/stickers/state.js";
import { idsIn } from "../../../src/discord/answer.js";
import type { PostedMessage } from "../../../src/discord/posted-message.js";
import { cubeText, LANGUAGES } from "../../../src/locales/index.js";
import { gatherFrom } from "../../shared/controls/payload.js";
import { draftOn } from "../editor/draft.js";
import { cubeIn, isComplete } from "../editor/entry.js";
import { challenge, cubePlayer, cubeStepper, longStepper, walk } from "../ids/results.js";
import { lessonOn } from "../lesson/lesson.js";
import { checkedWalk } from "../possible.js";
import { drillOn } from "../practice/practise.js";

export interface OwnCube {
  readonly state?: string;
  readonly moves?: string;
  readonly size?: number;
  readonly palette?: Palette;
}

const TEXTS = LANGUAGES.map(cubeText);

/** What its picture shows: the cube after a turn, a check or a step, and before a solution. */
export function cubeInOwnReply(message: PostedMessage): OwnCube | undefined {
  const cube = cubeShownBy(message);
  return cube?.moves ? { ...cube, moves: asMeant(cube.moves, cube.size) } : cube;
}

/** A reply's moves have been read already, so they get no question. */
export function asMeant(moves: string, size = DEFAULT_SIZE): string {
  return ifReadable(() => spellOut(parseMoves(moves, size), size)) ?? moves;
}

function cubeShownBy(message: PostedMessage): OwnCube | undefined {
  const draft = draftOn(message);
  if (draft) return isComplete(draft.entry) ? stickersOf(cubeIn(draft.entry), draft.task.options.palette) : undefined;
  const set = challenge.statesOn(message).at(0)?.challenge;
  if (set) return { moves: formatMoves(set.scramble), size: set.size, palette: set.palette };
  const drill = drillOn(message);
  if (drill)
    return { moves: formatMoves(setupOf(drill.kind, drill.scramble)), size: drill.size, palette: drill.palette };

  const { content } = message;
  const [moves, scramble, state] = (["moves", "scramble", "state"] as const).map((name) => codeAfter(name, content));
  const written = moves ?? scramble ?? firstScrambleIn(message);

  const stepper = stepperOn(message);
  if (!stepper) {
    // Half of what was given is another cube.
    if ((namesState(content) && !state) || (hasLine("scramble", content) && !scramble)) return undefined;
    // A turn's stickers are those after its moves.
    const text = state && !scramble ? { state } : { state, moves: written };
    return state || written ? { ...text, size: sizeIn(content) } : undefined;
  }
  const { start, palette } = stepper.walk;
  const showsEnd = hasLine("moves", content) || /^\d+ HTM/m.test(content);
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

/** The walk of a stepper or of the first button that opens one, and how many of its moves have been made. */
export function stepperOn(message: PostedMessage): { walk: Walk; made: number } | undefined {
  // A case has a button for each algorithm, and they may be of both kinds.
  const places = idsIn(message.rows).flatMap((id): { step: number; button: string; read: () => Walk }[] => {
    if (id.startsWith(cubeStepper.prefix)) {
      const { start, moves, palette, place } = cubeStepper.stateOf(id);
      return [{ ...place, read: () => flatWalk(start, moves, palette) }];
    }
    if (!id.startsWith(longStepper.prefix)) return [];
    const { checksum, ...place } = longStepper.stateOf(id);
    return [{ ...place, read: () => gatherFrom(walk, checksum, message) }];
  });
  if (places.length === 0) return lessonOn(message);
  // Step n shows the cube before the nth move, and Back leads to step n - 1.
  const stepped = places.find(({ button }) => button === "back")?.step;
  const made = stepped ?? cubePlayer.statesOn(message).at(0)?.made ?? 0;
  return { walk: checkedWalk(places[0].read()), made };
}

type LineName = "moves" | "scramble" | "state";

/** The pattern of a line's start. Posted replies have these lines in both sizes. */
function labelOf(name: LineName): string {
  return `^(?:-# )?(?:${TEXTS.map(({ report }) => report[name]).join("|")}) `;
}

export function codeAfter(name: LineName, content: string): string | undefined {
  return new RegExp(`${labelOf(name)}\`([^\`]+)\`$`, "m").exec(content)?.[1];
}

/** A long reply may have moved the line's code into a file. */
function hasLine(name: LineName, content: string): boolean {
  return new RegExp(labelOf(name), "m").test(content);
}

export function namesState(content: string): boolean {
  return hasLine("state", content);
}

/** From the list or, where that has moved into a file, from the first link. */
function firstScrambleIn({ content, rows }: PostedMessage): string | undefined {
  if (!TEXTS.some(({ report }) => content.includes(report.scrambleHold))) return undefined;
  const [link] = rows.flatMap(({ components }) => components.flatMap((each) => ("url" in each ? [each.url] : [])));
  return /^(?:1\. )?`([^`]+)`$/m.exec(content)?.[1] ?? (link && readLink(link)?.setup);
}

export function sizeIn(content: string): number | undefined {
  const [heading] = /^\*\*.*/m.exec(content) ?? [""];
  return SIZES.find((size) => TEXTS.some((text) => heading.includes(text.cubeName(size))));
}
