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

const VISIBLE: readonly Face[] = ["U", "F", "R"];
/** Pixels for half the cube's side. */
const SCALE = 132;
/** Seen from above and a little to the right, so that the front is plainly the front. */
const [YAW, PITCH] = [0.56, 0.48];
const SCREEN_RIGHT: Vector = [Math.cos(YAW), 0, -Math.sin(YAW)];
const SCREEN_DOWN: Vector = [Math.sin(YAW) * Math.sin(PITCH), -Math.cos(PITCH), Math.cos(YAW) * Math.sin(PITCH)];

function project(point: Vector, size: number): Point {
  return [(dot(point, SCREEN_RIGHT) * SCALE) / size, (dot(point, SCREEN_DOWN) * SCALE) / size];
}

function square(face: Face, centre: Vector, reach: number, size: number): Point[] {
  const { right, down } = FRAMES[face];
  const corner = (x: number, y: number): Point =>
    project(combine([1, centre], [x * reach, right], [y * reach, down]), size);
  return [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)];
}

const shapesFor = memoise((size: number) => ({
  body: VISIBLE.map((face) => polygon(square(face, FRAMES[face].normal, 1, 1), 6)),
  stickers: faceletsOf(size).map(({ face, centre }) =>
    VISIBLE.includes(face) ? polygon(square(face, centre, 0.76, size), 9 / size) : undefined,
  ),
}));

/** Every layer crosses two of the three visible faces, so an arrow along it shows a back move as well as a front one. */
const arrowsFor = memoise((size: number) =>
  memoiseByMove((move): { outline: Shape[]; body: Shape[] } => {
    const { face, from, to } = layersOf(move, size);
    const axis = FRAMES[face].normal;
    const crossed = VISIBLE.filter((other) => axisOf(other) !== axisOf(face)).map((other) => FRAMES[other].normal);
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

/** Draws the cube as it is held, centred on a point. With a move, the layers that stay still are dimmed. */
export function drawCube3d(
  painting: Painting,
  { size, stickers }: Cube,
  move: Move | undefined,
  palette: Palette,
  [x, y]: Point,
): void {
  const shapes = shapesFor(size);
  painting.stampAll(shapes.body, x, y, PLASTIC);
  faceletsOf(size).forEach((facelet, index) => {
    const shape = shapes.stickers[index];
    if (!shape) return;
    const still = move && !inLayers(layersOf(move, size), facelet, size);
    const colour = mix(stickerColours(palette)[stickers[index]], PLASTIC, still ? 0.3 : 0);
    painting.stamp(shape, x, y, colour);
    if (palette !== "colourblind" || stickers[index] === BLANK) return;
    const [dx, dy] = project(facelet.centre, size);
    painting.write(COLOUR_LETTERS[stickers[index]], x + dx, y + dy, Math.round(78 / size), inkOn(colour));
  });
  if (!move || move.turns === 0) return;
  const { outline, body } = arrowsFor(size)(move);
  painting.stampAll(outline, x, y, PLASTIC);
  painting.stampAll(body, x, y, ACCENT);
}
