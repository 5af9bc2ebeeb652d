/** A stage of a lesson: the cube before and after it, with only the pieces that matter in colour. */

import { maxBy, sum } from "../../core/collections.js";
import { paint } from "../../imaging/painting.js";
import { BRIGHT } from "../../imaging/theme.js";
import type { HomeSet } from "../cases/case.js";
import { topViewOf } from "../cases/sheet.js";
import { isAlgorithm, type LessonStage, type LessonStageName, type Position } from "../methods/lesson.js";
import { caseOf, isOfLastLayer, PICTURE_LETTERS, pickedOut, piecesOfStage, type Scene } from "../methods/scenes.js";
import type { Palette } from "../model/terms.js";
import { drawCube3d, VIEWPOINTS, type Viewpoint } from "./cube-3d.js";
import { beforeAfterPicture, thenArrow } from "./pictures.js";
import { drawTop } from "./top.js";

export function stagePicture(scene: Scene, palette: Palette): Uint8Array {
  const { stage, start, end } = scene;
  if (isOfLastLayer(stage)) return topsPicture(scene, palette);
  // No one view shows four pieces wherever they are.
  if (!stage.piece) return beforeAfterPicture(pickedOut(stage, start), pickedOut(stage, end), palette);
  return paint(900, 470, (painting) => {
    painting.stampAll(thenArrow(), 450, 235, BRIGHT);
    [start, end].forEach((position, index) => {
      const shown = { ...pickedOut(stage, position), from: bestViewOf(stage, position) };
      drawCube3d(painting, shown, palette, [210 + 480 * index, 235]);
    });
  });
}

/** The first that shows something of every piece, and two stickers of each if it can. */
function bestViewOf(stage: LessonStage, position: Position): Viewpoint {
  const worth = (from: Viewpoint): number[] =>
    piecesOfStage(stage, position).map(({ at }) => [0, 2, 3, 3][from.filter((face) => at.faces.includes(face)).length]);
  return maxBy(VIEWPOINTS, (from) => sum(worth(from)));
}

/** The set whose cases are drawn with the same stickers in colour. */
const DRAWN_LIKE: Partial<Record<LessonStageName, HomeSet>> = {
  "top-cross": "oll-edges",
  "top-face": "oll",
  oll: "oll",
  "top-corners": "pll-corners",
};

/** The top as it should lie before each algorithm, under that one's letter; and then as it ends. */
function topsPicture(scene: Scene, palette: Palette): Uint8Array {
  const { stage, start, steps, end } = scene;
  const rounds = steps.filter(isAlgorithm).map(({ from }) => from);
  const positions = [...(rounds.length > 0 ? rounds : [start]), end];
  const columns = positions.length === 3 ? 3 : 2;
  const [across, room, heading] = [900 / columns, columns === 3 ? 250 : 320, 70];
  const down = heading + room + 16;
  return paint(900, Math.ceil(positions.length / columns) * down, (painting) => {
    positions.forEach(({ cube }, index) => {
      const [left, top] = [(index % columns) * across, Math.floor(index / columns) * down];
      const view = topViewOf(cube, { set: DRAWN_LIKE[stage.name] ?? "pll" });
      // Arrows say what one algorithm does, and a beginner may need several.
      const shown = caseOf(scene) ? view : { cube: view.cube };
      drawTop(painting, shown, palette, room, [left + ((across - room) >> 1), top + heading]);
      if (index < rounds.length)
        painting.write(PICTURE_LETTERS[index], left + across / 2, top + heading / 2, 52, BRIGHT);
      if (left > 0) painting.stampAll(thenArrow(), left, top + heading + room / 2, BRIGHT);
    });
  });
}
