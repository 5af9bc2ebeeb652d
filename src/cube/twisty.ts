/** The cube as a twisty puzzle. */

import type { Picture } from "../core/report.js";
import { ANIMATION_POOL } from "../imaging/animation/clip.js";
import { type CubeText, cubeText } from "../locales/index.js";
import type { Twisty } from "../twisty/twisty.js";
import { applyMoves, type Cube, gripOf, isSolved } from "./model/cube.js";
import { isSlice, type Move } from "./model/move.js";
import type { Palette } from "./model/terms.js";
import { cubeAnimationJob } from "./pictures/animation.js";
import type { Net } from "./pictures/net.js";
import { netPicture, stepPicture } from "./pictures/pictures.js";
import type { CubeWalk } from "./solvers/walk.js";
import { gestureOf } from "./text/gesture.js";

export const twistyCube: Twisty<CubeWalk> = {
  allows: ({ size }, moves) => moves.every((move) => move.to <= size && (size > 2 || !isSlice(move))),
  apply: applyMoves,
  isSolved,
  drawStep: (cube, next, palette, language) => pictureOfStep(cube, next, palette, cubeText(language)),
  drawNet: (cube, palette, language) => pictureOfNet({ cube }, palette, cubeText(language)),

  animate: (walk, { from, to }, language) => ({
    name: "cube",
    alt: cubeText(language).play.alt(walk.start.size, to - from),
    draw: (services, still) => services.pool(ANIMATION_POOL).run(cubeAnimationJob, { walk, from, to, still }),
  }),

  words(language) {
    const text = cubeText(language);
    return {
      name: ({ size }) => text.play.name(size),
      hold: (cube) => text.report.hold(gripOf(cube)),
      gesture: (move, { size }) => text.gesture(gestureOf(move, size)),
      stage: (name) => text.stageNames[name],
      netKey: text.lost.legend,
      animationKey: text.play.mirrors,
    };
  },
};

export function pictureOfNet(net: Net, palette: Palette, text: CubeText): Picture {
  return { name: "cube", alt: text.report.alt.net(net.cube.size), draw: () => netPicture(net, palette) };
}

/** The cube in 3D with any move to make next. */
export function pictureOfStep(cube: Cube, move: Move | undefined, palette: Palette, text: CubeText): Picture {
  return { name: "step", alt: text.report.alt.step(cube.size), draw: () => stepPicture({ cube }, move, palette) };
}
