import { memoise } from "../../core/collections.js";
import type { Painting } from "../../imaging/painting.js";
import { arrow, type Point, polygon, type Shape } from "../../imaging/shapes.js";
import { ACCENT, inkOn, mix, PLASTIC } from "../../imaging/theme.js";
import { BLANK, type Cube } from "../model/cube.js";
import { combine, dot, FRAMES, faceletsOf, inLayers, quarterTurn, type Vector } from "../model/geometry.js";
import { axisOf, layersOf, type Move, memoiseByMove } from "../model/move.js";
import type { Face, Palette } from "../model/terms.js";
import { COLOUR_LETTERS } from "../stickers/letters.js";
import { stickerColours } from "./colours.js";

/** The three faces that are in sight. From below, people take a cube for the inside of a room. */
export type Viewpoint = readonly ["U", "F", "R" | "L"];
const USUAL: Viewpoint = ["U", "F", "R"];
export const VIEWPOINTS: readonly Viewpoint[] = [USUAL, ["U", "F", "L"]];

/** Pixels for half the cube's side. */
const SCALE = 132;
/** A little to one side, so that the front is plainly the front. */
const [YAW, PITCH] = [0.56, 0.48];

function project(point: Vector, size: number, [, , side]: Viewpoint = USUAL): Point {
  const yaw = side === "R" ? YAW : -YAW;
  const right: Vector = [Math.cos(yaw), 0, -Math.sin(yaw)];
  const down: Vector = [Math.sin(yaw) * Math.sin(PITCH), -Math.cos(PITCH), Math.cos(yaw) * Math.sin(PITCH)];
  return [(dot(point, right) * SCALE) / size, (dot(point, down) * SCALE) / size];
}

function square(face: Face, centre: Vector, reach: number, size: number, from: Viewpoint): Point[] {
  const { right, down } = FRAMES[face];
  const corner = (x: number, y: number): Point =>
    project(combine([1, centre], [x * reach, right], [y * reach, down]), size, from);
  return [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)];
}

/** How far each of a facelet's shapes reaches, where its piece reaches 1. */
const REACH = { sticker: 0.76, frame: 0.94, mount: 0.7, framed: 0.62 };

const shapesFor = memoise((from: Viewpoint) => ({
  body: from.map((face) => polygon(square(face, FRAMES[face].normal, 1, 1, from), 6)),
  facelets: memoise((size: number) =>
    faceletsOf(size).map(({ face, centre }) =>
      memoise((part: keyof typeof REACH) => polygon(square(face, centre, REACH[part], size, from), 9 / size)),
    ),
  ),
}));

/** Every layer crosses two of the three visible faces, so an arrow along it shows a back move as well as a front one. */
const arrowsFor = memoise((size: number) =>
  memoiseByMove((move): { outline: Shape[]; body: Shape[] } => {
    const { face, from, to } = layersOf(move, size);
    const axis = FRAMES[face].normal;
    const crossed = USUAL.filter((other) => axisOf(other) !== axisOf(face)).map((other) => FRAMES[other].normal);
    const clockwise = dot(quarterTurn(crossed[0], axis), crossed[1]) > 0;
    const [start, end] = clockwise === (move.turns !== 3) ? crossed : crossed.toReversed();
    const at = (a: number, b: number): Point =>
      project(combine([size + 1 - from - to, axis], [a * size, start], [b * size, end]), size);
    const width = size > 4 && from === to ? 12 : 19;
    const path = [at(1, -0.6), at(1, 1), at(-0.3, 1)];
    // A half turn has a second head.
    const paths = move.turns === 2 ? [path, [at(0.3, 1), at(0.08, 1)]] : [path];
    return {
      outline: paths.flatMap((points) => arrow(points, width, 4)),
      body: paths.flatMap((points) => arrow(points, width)),
    };
  }),
);

/** With a move, the layers that stay still are dimmed. Arrows are drawn from the usual viewpoint only. */
export type Cube3d = { readonly cube: Cube; readonly framed?: readonly number[] } & (
  | { readonly move?: Move; readonly from?: undefined }
  | { readonly move?: undefined; readonly from: Viewpoint }
);

/** Draws the cube as it is held, centred on a point. */
export function drawCube3d(painting: Painting, shown: Cube3d, palette: Palette, [x, y]: Point): void {
  const { cube, framed = [], move, from = USUAL } = shown;
  const { size, stickers } = cube;
  const shapes = shapesFor(from);
  painting.stampAll(shapes.body, x, y, PLASTIC);
  faceletsOf(size).forEach((facelet, index) => {
    if (!from.some((face) => face === facelet.face)) return;
    const shapeOf = shapes.facelets(size)[index];
    const still = move && !inLayers(layersOf(move, size), facelet, size);
    const colour = mix(stickerColours(palette)[stickers[index]], PLASTIC, still ? 0.3 : 0);
    if (framed.includes(index)) {
      painting.stamp(shapeOf("frame"), x, y, ACCENT);
      painting.stamp(shapeOf("mount"), x, y, PLASTIC);
    }
    painting.stamp(shapeOf(framed.includes(index) ? "framed" : "sticker"), x, y, colour);
    if (palette !== "colourblind" || stickers[index] === BLANK) return;
    const [dx, dy] = project(facelet.centre, size, from);
    painting.write(COLOUR_LETTERS[stickers[index]], x + dx, y + dy, Math.round(78 / size), inkOn(colour));
  });
  if (!move || move.turns === 0) return;
  const { outline, body } = arrowsFor(size)(move);
  painting.stampAll(outline, x, y, PLASTIC);
  painting.stampAll(body, x, y, ACCENT);
}
