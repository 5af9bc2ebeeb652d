/**
 * The cube and the solve in one of the bot's own replies. They come from its controls, and never from its words. What it
 * has in code marks is taken only to show a scramble or a solution as it was written, once the controls have confirmed it.
 */

import { ifReadable } from "../../../src/core/problem.js";
import { type CubeInChat, findInChat } from "../../../src/cube/chat/find-cube.js";
import type { SolveInChat } from "../../../src/cube/chat/find-solve.js";
import { findSolve } from "../../../src/cube/chat/find-solve.js";
import { cubeIn, isComplete } from "../../../src/cube/editor/entry.js";
import { applyMoves, type Cube, isSolved, schemeFor, solvedCube } from "../../../src/cube/model/cube.js";
import { countMoves, formatMoves, type Move } from "../../../src/cube/model/move.js";
import { ROTATIONS } from "../../../src/cube/model/regrips.js";
import type { Palette } from "../../../src/cube/model/terms.js";
import { hasLayout } from "../../../src/cube/notation/layout.js";
import { readLink } from "../../../src/cube/notation/links.js";
import { parseMoves } from "../../../src/cube/notation/read.js";
import { spellOut } from "../../../src/cube/notation/spellings.js";
import { setupOf } from "../../../src/cube/operations/scramble/scramble.js";
import type { CubeWalk } from "../../../src/cube/solvers/walk.js";
import { formatState, readState } from "../../../src/cube/stickers/state.js";
import { twistyCube } from "../../../src/cube/twisty.js";
import { idsIn } from "../../../src/discord/answer.js";
import type { PostedMessage } from "../../../src/discord/posted-message.js";
import { stateAfter } from "../../../src/twisty/twisty.js";
import { dataInTag } from "../../shared/controls/custom-id.js";
import { codeIn } from "../../shared/message.js";
import { walkOn } from "../../shared/stepper/controls.js";
import { draftOn } from "../editor/draft.js";
import { challenge, stepperIds } from "../ids/results.js";
import { drillOn } from "../practice/buttons.js";
import { cubeStepper } from "../stepper.js";

export interface OwnCube extends CubeInChat {
  readonly palette?: Palette;
}

/** What its picture shows: the cube after a turn, a check or a step, and before a solution. Several need a question. */
export function cubesInOwnReply(message: PostedMessage): readonly OwnCube[] {
  const draft = draftOn(message);
  if (draft) return isComplete(draft.entry) ? [byStickers(cubeIn(draft.entry), draft.task.options.palette)] : [];
  const set = challenge.statesOn(message).at(0)?.challenge;
  if (set) return [byMoves(set.scramble, set.size, set.palette)];
  const drill = drillOn(message);
  if (drill) return [byMoves(setupOf(drill.kind, drill.scramble), drill.size, drill.palette)];

  const posted = walkOn(cubeStepper, message);
  if (!posted) return cubesWithoutMoves(message);
  const { walk, made = showsEnd(walk, message) ? walk.moves.length : 0 } = posted;
  const cube = stateAfter(twistyCube, walk, made);
  const written = scrambleOf(cube, walk.palette, message);
  const isAsWritten = written && (made === 0 || written.rotation.length === 0);
  return [isAsWritten ? byMoves(written.scramble, cube.size, walk.palette) : byStickers(cube, walk.palette)];
}

/** Whether the reply sets or answers a challenge. */
export function isChallenge(message: PostedMessage): boolean {
  return challenge.statesOn(message).length > 0 || drillOn(message) !== undefined;
}

/** A reply's moves have been read already, so they get no question. */
function byMoves(moves: readonly Move[], size: number, palette?: Palette): OwnCube {
  return { moves: spellOut(moves, size), size, palette };
}

function byStickers(cube: Cube, palette: Palette): OwnCube {
  return { state: formatState(cube), palette };
}

/**
 * A `stepThrough` button does not say whether its moves have been made. They have in a turn, which starts from solved or
 * ends with the stickers after them, and in a check, which has a line of their four counts. A player has no Play button.
 */
function showsEnd({ start, moves }: CubeWalk, message: PostedMessage): boolean {
  if (hasFile(message, ".gif") && stepperIds.player.statesOn(message).length === 0) return false;
  const end = formatState(applyMoves(start, moves));
  const { htm, qtm, stm, etm } = countMoves(moves, start.size);
  const counts = new RegExp(`^${[htm, qtm, stm, etm].join("\\D+· ")}\\D`, "m");
  return counts.test(message.content) || isSolved(start) || stickersIn(codeIn(message.content).at(-1) ?? "") === end;
}

/** A result with nothing to step through: scrambles, stickers alone, or a cube that needs no moves. */
function cubesWithoutMoves(message: PostedMessage): readonly OwnCube[] {
  const { rows, content, isPrivate } = message;
  const [url] = rows.flatMap(({ components }) => components.flatMap((each) => ("url" in each ? [each.url] : [])));
  const link = url && ifReadable(() => readLink(url));
  if (link) return [byMoves(parseMoves(link.setup, link.size), link.size)];
  // Refusals and questions quote cubes too. With the stickers or the scramble in a file, the rest is another cube.
  const isResult = !isPrivate || hasFile(message, ".png");
  if (!isResult || hasFile(message, "state.txt") || hasFile(message, "scramble.txt")) return [];
  const codes = codeIn(content);
  const at = codes.findLastIndex(stickersIn);
  if (at >= 0) return [{ state: codes[at], moves: codes.at(at + 1) }];
  const found = ifReadable(() => findInChat(content));
  return found && !found.isFragment ? found.cubes : [];
}

export function solveInOwnReply(message: PostedMessage): (SolveInChat & { palette?: Palette }) | undefined {
  // Stickers are no scramble, and neither are the moves that were made on them.
  if (codeIn(message.content).some(stickersIn)) return undefined;
  const [walk, time] = [walkOn(cubeStepper, message)?.walk, timeOn(message)];
  if (walk && !isSolved(walk.start)) {
    const { start, moves, palette } = walk;
    const { scramble, rotation = [] } = scrambleOf(start, palette, message) ?? {};
    const solution = layoutOn(message) ?? spellOut([...rotation, ...moves], start.size);
    const found = { solution, time, size: start.size, palette, notes: [] };
    if (scramble) return { ...found, scramble: spellOut(scramble, start.size) };
    if (hasFile(message, "scramble.txt")) return { ...found, doubt: "no-scramble" };
  }
  const [{ moves: scramble, size, palette } = {}] = cubesInOwnReply(message);
  // The picture of a challenge's wrong entry comes with that entry, repeated last.
  const isEntry = challenge.statesOn(message).some(({ action }) => action.startsWith("verify"));
  const solution =
    isEntry && hasFile(message, ".png") && !hasFile(message, ".txt") ? codeIn(message.content).at(-1) : undefined;
  if (scramble)
    return { scramble, solution, time, size, palette, notes: [], doubt: solution ? undefined : "no-solution" };
}

/** The written moves that lead to a cube from solved. A first step is made in another grip, after a rotation. */
function scrambleOf(
  cube: Cube,
  palette: Palette,
  { content }: PostedMessage,
): { scramble: readonly Move[]; rotation: readonly Move[] } | undefined {
  const solved = solvedCube(cube.size, schemeFor(palette));
  const written = codeIn(content).flatMap((code) => ifReadable(() => [parseMoves(code, cube.size)]) ?? []);
  const scrambled = written.map((scramble) => applyMoves(solved, scramble));
  for (const rotation of isSolved(cube) ? [] : ROTATIONS) {
    const at = scrambled.findIndex((each) => formatState(applyMoves(each, rotation)) === formatState(cube));
    if (at >= 0) return { scramble: written[at], rotation };
  }
}

/** A checked solution with its user's lines and comments, which no control has room for. */
export function layoutOn(message: PostedMessage): string | undefined {
  const { start, moves } = walkOn(cubeStepper, message)?.walk ?? {};
  const spells = (code: string): boolean =>
    ifReadable(() => formatMoves(parseMoves(code, start?.size))) === formatMoves(moves ?? []);
  return codeIn(message.content).find((code) => hasLayout(code) && spells(code));
}

/** The time of a check is on its Play button. One from before that is read like anyone's message. */
export function timeOn(message: PostedMessage): number | undefined {
  if (walkOn(cubeStepper, message)?.made === undefined) return ifReadable(() => findSolve(message.content))?.time;
  const play = idsIn(message.rows).find((id) => id.startsWith(stepperIds.player.prefix));
  return Number(play && dataInTag(play)) || undefined;
}

/** The bot writes stickers with no spaces. With spaces, 24 face letters are moves. */
function stickersIn(code: string): string | undefined {
  return /\s/.test(code) ? undefined : ifReadable(() => formatState(readState(code).cube));
}

/** Its name may have a spoiler's prefix. */
function hasFile({ attachments }: PostedMessage, name: string): boolean {
  return attachments.some(({ filename }) => filename.endsWith(name));
}
