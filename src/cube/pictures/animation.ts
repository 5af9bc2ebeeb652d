import { jobsIn } from "../../core/job.js";
import { between, type Film, type Frame, REST_MS } from "../../imaging/animation/clip.js";
import { encodeGif } from "../../imaging/animation/gif.js";
import { stillFrame } from "../../imaging/film/still.js";
import { ACCENT, BACKGROUND, BRIGHT, LABEL, PLASTIC } from "../../imaging/theme.js";
import { applyMoves, isSolved } from "../model/cube.js";
import type { Span, Walk } from "../solvers/walk.js";
import { stickerColours } from "./colours.js";
import { drawCaptions, HEIGHT, type Moment, WIDTH } from "./film/captions.js";
import { drawTurning, type Turning } from "./turning.js";

export interface Clip extends Span {
  readonly walk: Walk;
  /** A PNG to open on. */
  readonly still?: Uint8Array;
}

/** A move is announced, made, and left to be compared: a second and a half in all, for someone who turns along. */
const MS = { announced: 800, turning: 80, made: 300 };

/** The frames between a move's two ends, by its `turns`. */
const FRAME_COUNTS = [12, 5, 8, 5];

export function cubeFilm({ walk, from, to }: Clip): Film {
  const { start, moves, palette } = walk;
  const frameOf = (ms: number, turning: Omit<Turning, "palette">, moment: Moment): Frame => ({
    ms,
    draw(painting) {
      drawTurning(painting, { ...turning, palette });
      drawCaptions(painting, walk, moment);
    },
  });

  let cube = applyMoves(start, moves.slice(0, from));
  const frames = [frameOf(REST_MS.first, { cube }, { index: from, begun: from, isAtRest: true })];
  for (let index = from; index < to; index++) {
    const move = moves[index];
    const moment = { index, begun: index + 1, isAtRest: false };
    frames.push(frameOf(MS.announced, { cube, move }, moment));
    for (const share of between(FRAME_COUNTS[move.turns]))
      frames.push(frameOf(MS.turning, { cube, move, share }, moment));
    cube = applyMoves(cube, [move]);
    frames.push(frameOf(MS.made, { cube }, moment));
  }
  frames.push(frameOf(REST_MS.last, { cube }, { index: to - 1, begun: to, isAtRest: true, isSolved: isSolved(cube) }));
  const inks = [BACKGROUND, PLASTIC, BRIGHT, LABEL, ACCENT, ...stickerColours(palette)];
  return { width: WIDTH, height: HEIGHT, inks, frames };
}

export const cubeFilmJob = jobsIn("cube/pictures/animation")("cubeFilmJob", async (clip: Clip) => {
  const film = cubeFilm(clip);
  return encodeGif(film, clip.still && (await stillFrame(clip.still, film)));
});
