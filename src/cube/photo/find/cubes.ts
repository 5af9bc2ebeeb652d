/** Finds the faces beside each face. A square in perspective shows where the rest of its cube must be. */

import { maxBy, mean, range, ranked, sum } from "../../../core/collections.js";
import { areaOf, compose, type Homography, project, shifted, stepsAt } from "../../../imaging/homography.js";
import { distanceBetween, type Pixels } from "../../../imaging/pixels.js";
import { SIZES } from "../../model/terms.js";
import type { Sample, View } from "../view.js";
import { cellArea, findGrids, type Grid, gridOf, scoreOf, squeezeOf } from "./faces.js";
import { cellsOfSquare, grow, isInSquare, patchAt, spotIn } from "./lattice.js";
import { around, type Survey } from "./patches.js";
import { sampleAt } from "./samples.js";

/** The faces of one cube in a photo. */
interface FoundCube {
  readonly size: number;
  readonly grids: { readonly F: Grid; readonly R?: Grid; readonly U?: Grid };
  /** About 1 for a clear face that is the photo's subject. */
  readonly merit: number;
}

const LEAST_SCORE = 0.15;
/** Two clear faces leave little doubt about where a third is, even one in deep shadow. */
const [CLEAR_SIDE, LEAST_THIRD_SCORE] = [0.5, -0.2];
/** Of each size, so many faces are tried as the front, if they have this share of the best score. */
const [FRONTS_TRIED, WORTH_TRYING] = [3, 0.35];
const NEARLY_AS_GOOD = 0.82;
const PART_OF_ANOTHER = 0.7;
/** A face that is squeezed more than this would show a side of its cube. */
const MOST_LONE_SQUEEZE = 0.75;

/** The likeliest cube of each size, best first. */
export function findCubes(survey: Survey): FoundCube[] {
  const [pixels] = survey.levels;
  const found = findGrids(survey);
  const least = Math.max(LEAST_SCORE, ...found.map((grid) => WORTH_TRYING * scoreOf(grid)));
  const grids = found.filter((grid) => grid.cells.length > 0 && scoreOf(grid) > least);
  const fronts = ranked(grids, (grid) => scoreOf(grid) + prominenceOf([grid], pixels));
  const best = SIZES.flatMap((size) => {
    const tried = fronts.filter((grid) => grid.size === size).slice(0, FRONTS_TRIED);
    const cubes = tried.map((front) => cubeAround(front, around(front.cells[0].patch, survey)));
    return cubes.length > 0 ? [maxBy(cubes, ({ merit }) => merit)] : [];
  });
  const cubes = best.map((cube) =>
    best.some((other) => isPartOf(cube, other)) ? { ...cube, merit: PART_OF_ANOTHER * cube.merit } : cube,
  );
  return ranked(cubes, ({ merit }) => merit);
}

/** The middle of a big face, inside its wider outer layers, looks just like the face of a smaller cube. */
function isPartOf(part: FoundCube, whole: FoundCube): boolean {
  if (whole.size <= part.size || whole.merit < NEARLY_AS_GOOD * part.merit) return false;
  const others = Object.values(whole.grids).flatMap(({ cells }) => cells.map(({ patch }) => patch));
  return mean(part.grids.F.cells.map(({ patch }) => Number(others.includes(patch)))) > 0.7;
}

function cubeAround(front: Grid, survey: Survey): FoundCube {
  const sides = range(4).map((turns) => {
    const side = sideOf(turned(front, turns), survey);
    return side && joined(side, LEFT);
  });
  const cubes = range(4).map((turns): FoundCube => {
    const pair = [sides[turns], sides[(turns + 1) % 4]];
    const least = pair.some((side) => side && scoreOf(side) > CLEAR_SIDE) ? LEAST_THIRD_SCORE : LEAST_SCORE;
    const [right, top] = pair.map((side) => (side && scoreOf(side) > least ? side : undefined));
    const grids = {
      F: joined(turned(front, turns), right && RIGHT, top && TOP),
      ...(right && { R: joined(right, top && TOP) }),
      ...(top && { U: joined(turned(top, 3), right && RIGHT) }),
    };
    return { size: front.size, grids, merit: meritOf(Object.values(grids), survey.levels[0]) };
  });
  return maxBy(cubes, ({ merit }) => merit);
}

const [RIGHT, TOP, LEFT] = range(3);

/** Drops the penalty for squares that go on past a side, where they are another face of the same cube. */
function joined(grid: Grid, ...sides: (number | undefined)[]): Grid {
  return { ...grid, spills: grid.spills.map((spill, side) => (sides.includes(side) ? 0 : spill)) };
}

function meritOf(grids: readonly Grid[], pixels: Pixels): number {
  const [front, ...sides] = ranked(grids, scoreOf);
  const squeeze = sides.length > 0 ? 0 : Math.max(0, MOST_LONE_SQUEEZE - squeezeOf(front));
  // Four squares come together by chance more often than nine do.
  const chance = 0.6 / front.size ** 2;
  return (
    scoreOf(front) +
    0.17 * sum(sides.map((side) => scoreOf(side) - LEAST_THIRD_SCORE)) -
    1.5 * squeeze -
    chance +
    prominenceOf(grids, pixels)
  );
}

/** A photo's subject is large and near its middle. */
function prominenceOf(grids: readonly Grid[], { width, height }: Pixels): number {
  const area = sum(grids.map((grid) => cellArea(grid) * grid.size ** 2));
  const centres = grids.map(({ plane, size }) => project(plane, (size - 1) / 2, (size - 1) / 2));
  const centre = { x: mean(centres.map(({ x }) => x / width)), y: mean(centres.map(({ y }) => y / height)) };
  const smallness = Math.max(0, Math.log2((0.1 * width * height) / area));
  return 0.15 - 0.04 * smallness - 1.5 * distanceBetween(centre, { x: 0.5, y: 0.5 }) ** 2;
}

export function viewOf({ size, grids }: FoundCube, pixels: Pixels): View {
  const samplesOf = (grid: Grid): Sample[] =>
    cellsOfSquare(size).map((cell) => {
      const spot = spotIn(grid, cell);
      // A patch knows where its sticker is better than the plane does, on a cube whose layers are askew.
      return sampleAt(pixels, { ...spot, centre: patchAt(grid, cell) ?? spot.centre });
    });
  return { size, faces: Object.fromEntries(Object.entries(grids).map(([face, grid]) => [face, samplesOf(grid)])) };
}

/** Lenses and rounded edges make the depth uncertain, so several are tried. */
const DEPTHS = [1, 0.8, 1.25];
/** A cell's thickness as a share of the front's cells, below which a side shows too little to read. */
const LEAST_THICKNESS = 0.2;
/** How far apart two faces' shared corners may be, in cells. */
const WIDEST_GAP = 0.55;

/** The same square, with its cells numbered as if it were turned a quarter clockwise so many times. */
function turned(grid: Grid, turns: number): Grid {
  if (turns % 4 === 0) return grid;
  const last = grid.size - 1;
  const plane = compose(grid.plane, [0, 1, 0, -1, 0, last, 0, 0, 1]);
  const cells = grid.cells.map(({ x, y, patch }) => ({ x: last - y, y: x, patch }));
  const [right, ...others] = grid.spills;
  return turned({ ...grid, plane, cells, spills: [...others, right] }, turns - 1);
}

/** The face to the right of this one, as a net has it; undefined where it is out of sight. */
function sideOf(front: Grid, survey: Survey): Grid | undefined {
  const { size, rimmedSize } = front;
  const sides = DEPTHS.map((depth) => planeBeside(front, depth))
    .filter((plane) => isInSight(plane, front))
    .map((plane) =>
      grow({ plane, rimmedSize }, survey.patches, (cell) => cell.x === 0 && isInSquare(size)(cell), isInSquare(size)),
    )
    .filter(({ plane }) => isInSight(plane, front) && meets(plane, front))
    .map((lattice) => gridOf(survey, size, lattice));
  return sides.length > 0 ? maxBy(sides, ({ clarity }) => clarity) : undefined;
}

/** A tilted square is squeezed along its tilt, and the cube's third axis runs that way. */
function planeBeside({ plane, size }: Grid, depth: number): Homography {
  const middle = (size - 1) / 2;
  const centred = shifted(plane, middle, middle);
  const h = centred.map((value) => value / centred[8]);
  const [across, down] = stepsAt(h, 0, 0);
  const xx = across.x ** 2 + down.x ** 2;
  const xy = across.x * across.y + down.x * down.y;
  const yy = across.y ** 2 + down.y ** 2;
  const difference = Math.hypot(xx - yy, 2 * xy);
  const sine = Math.sqrt((2 * difference) / (xx + yy + difference));
  const angle = Math.atan2(2 * xy, xx - yy) / 2 + Math.PI / 2;
  const way = { x: Math.cos(angle), y: Math.sin(angle) };
  const length = depth * Math.sqrt(difference) * Math.sign(areaOf(way, down));
  const nearness = Math.min(Math.hypot(h[6], h[7]) / sine, 0.5 / size);
  const receding = nearness * Math.sqrt(1 - sine * sine);
  const back = [length * way.x + receding * h[2], length * way.y + receding * h[5], receding];
  const side = back.flatMap((step, row) => [step, h[3 * row + 1], h[3 * row + 2] + (h[3 * row] * size) / 2]);
  return shifted(side, 0.5, -middle);
}

function isInSight(plane: Homography, front: Grid): boolean {
  return cellArea({ plane, size: front.size }) > LEAST_THICKNESS * cellArea(front);
}

function meets(plane: Homography, front: Grid): boolean {
  const far = front.size - 0.5;
  const gapAt = (y: number): number => distanceBetween(project(plane, -0.5, y), project(front.plane, far, y));
  return Math.max(gapAt(-0.5), gapAt(far)) < WIDEST_GAP * Math.sqrt(cellArea(front));
}
