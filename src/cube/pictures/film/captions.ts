/** What a frame says round the cube: the move, the stage and the progress. */

import type { FramePainting } from "../../../imaging/animation/clip.js";
import { drawProgress } from "../../../imaging/film/progress.js";
import { widthOf } from "../../../imaging/painting.js";
import { ACCENT, BRIGHT, LABEL } from "../../../imaging/theme.js";
import type { Move } from "../../model/move.js";
import { stageAt, type Walk } from "../../solvers/walk.js";
import { STAGE_CAPTIONS } from "../captions.js";

export const [WIDTH, HEIGHT] = [560, 600];
const MARGIN = 20;
const STRIP = { y: 548, size: 30, gap: 20 };

/** A film has room for the words that a beginner knows. */
const IN_WORDS: Partial<typeof STAGE_CAPTIONS> = {
  "middle-layer": "Middle layer",
  "top-cross": "Top cross",
  "top-face": "Top face",
  "top-corners": "Top corners",
  "top-edges": "Top edges",
};

export interface Moment {
  /** The move that is being made, from 0; at rest, the nearest one. */
  readonly index: number;
  /** How many have been begun. */
  readonly begun: number;
  readonly isAtRest: boolean;
  /** It gets a tick, which a solution that fails must not. */
  readonly isSolved?: boolean;
}

export function drawCaptions(painting: FramePainting, walk: Walk, moment: Moment): void {
  const { moves } = walk;
  const { index, begun, isAtRest, isSolved } = moment;
  const writeRight = (text: string, y: number, colour: number): void =>
    painting.write(text, WIDTH - MARGIN - widthOf(text, 30) / 2, y, 30, colour);

  const { name } = moves[index];
  const size = name.length > 4 ? 56 : 76;
  if (!isAtRest) painting.write(name, MARGIN + widthOf(name, size) / 2, 52, size, BRIGHT);
  if (isSolved) drawTick(painting);

  const stage = stageAt(walk, index);
  if (stage) writeRight(`${stage.number}. ${IN_WORDS[stage.name] ?? STAGE_CAPTIONS[stage.name]}`, 36, BRIGHT);
  writeRight(`${begun}/${moves.length}`, 478, LABEL);
  drawStrip(painting, moves, index, isAtRest ? LABEL : ACCENT);
  drawProgress(painting, [MARGIN, HEIGHT - 16], WIDTH - MARGIN, begun / moves.length);
}

function drawTick(painting: FramePainting): void {
  const corner = [50, 76] as const;
  painting.fill([[28, 54], corner], BRIGHT, 6);
  painting.fill([corner, [90, 30]], BRIGHT, 6);
}

/** The line of moves that holds the current one. It stays still until it is used up, so that it can be read ahead. */
function drawStrip(painting: FramePainting, moves: readonly Move[], index: number, colour: number): void {
  const { y, size, gap } = STRIP;
  let line: { at: number; middle: number }[] = [];
  let left = MARGIN;
  for (const [at, { name }] of moves.entries()) {
    const width = widthOf(name, size);
    if (left + width > WIDTH - MARGIN) {
      if (at > index) break;
      [line, left] = [[], MARGIN];
    }
    line.push({ at, middle: left + width / 2 });
    left += width + gap;
  }
  for (const { at, middle } of line) painting.write(moves[at].name, middle, y, size, at === index ? colour : LABEL);
}
