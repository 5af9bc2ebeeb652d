import { mean, ranked } from "../../core/collections.js";
import { distanceBetween, type Plane, type Point } from "../../imaging/pixels.js";

/** A small spot that glows more than its surroundings: perhaps a pointer, or the goal. */
export interface Gem extends Point {
  readonly strength: number;
}

/** Spots are compared with the pixels this far away. Larger ones are found in a smaller copy of the picture. */
const REACH = 3;
// biome-ignore format: a circle of radius REACH
const AROUND = [[3, 0], [2, 2], [0, 3], [-2, 2], [-3, 0], [-2, -2], [0, -3], [2, -2]] as const;
/** A gem's two stems may glow as much as the gem itself. */
const STEMS = 2;
const MIN_STRENGTH = 12;
const MAX_GEMS = 20;
/** Enough for that many gems, with every pixel around each. Noise has spots by the hundred thousand. */
const MAX_SPOTS = 1000;

/** The strongest spots of a few pixels across. */
export function findGems(glow: Plane): Gem[] {
  const gems: Gem[] = [];
  for (const spot of ranked(findSpots(glow), ({ strength }) => strength)) {
    if (gems.every((gem) => distanceBetween(gem, spot) > REACH)) gems.push(spot);
    if (gems.length === MAX_GEMS) break;
  }
  return gems.map((gem) => centred(glow, gem));
}

function findSpots({ width, height, values }: Plane): Gem[] {
  const around = AROUND.map(([dx, dy]) => dy * width + dx);
  let spots: Gem[] = [];
  for (let y = REACH; y < height - REACH; y++) {
    for (let x = REACH; x < width - REACH; x++) {
      const i = y * width + x;
      const value = values[i];
      const isPeak =
        value > values[i - 1] && value > values[i - width] && value >= values[i + 1] && value >= values[i + width];
      if (!isPeak) continue;
      let rivals = 0;
      for (let k = 0; k < around.length && rivals <= STEMS; k++) {
        if (values[i + around[k]] > value - MIN_STRENGTH) rivals++;
      }
      if (rivals > STEMS) continue;
      // Counting the stems against it keeps a piece of a line below a true spot.
      const steps = around.map((offset) => Math.max(0, value - values[i + offset])).sort((a, b) => a - b);
      spots.push({ x, y, strength: mean(steps.slice(0, STEMS + 2)) });
    }
    if (spots.length > 4 * MAX_SPOTS) spots = ranked(spots, ({ strength }) => strength).slice(0, MAX_SPOTS);
  }
  return spots;
}

/** Moves a spot from its peak, which can be anywhere on it, to its centre of mass. */
function centred({ width, values }: Plane, spot: Gem): Gem {
  const floor = values[spot.y * width + spot.x] - spot.strength / 2;
  let [mass, sumX, sumY] = [0, 0, 0];
  for (let y = spot.y - REACH; y <= spot.y + REACH; y++) {
    for (let x = spot.x - REACH; x <= spot.x + REACH; x++) {
      const weight = Math.max(0, values[y * width + x] - floor);
      mass += weight;
      sumX += weight * x;
      sumY += weight * y;
    }
  }
  return { x: sumX / mass, y: sumY / mass, strength: spot.strength };
}
