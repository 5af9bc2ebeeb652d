import { lazy, memoise, range } from "../../core/collections.js";
import type { Painting } from "../../imaging/painting.js";
import { arrow, disc, line, type Point, polygon, type Shape } from "../../imaging/shapes.js";
import { BRIGHT, LABEL, PLASTIC } from "../../imaging/theme.js";
import { GOAL_HOUR } from "../model/compass.js";
import { DIRECTIONS, type Direction, HOURS, type Hour, type Ring } from "../model/terms.js";

export const GOLD = 0xf5eda2;
export const ORANGE = 0xffa41c;
const CYAN = 0x54f0f5;
const OLIVE = 0x5d5a30;
const BAND = 0x1b1e2b;
const GLOWING_BAND = 0x3b3a30;

const HUB = 52;
const BAND_WIDTH = 66;
const RIM = HUB + 3 * BAND_WIDTH;
/** As in the game: the middle of each ring's dots, in degrees clockwise from its pointer, and the angle between dots. */
const DOTS_MIDDLE = [180, 135, 165];
const DOT_SPACING = 30;

export function radiusOf(ring: number): number {
  return HUB + (ring + 0.5) * BAND_WIDTH;
}

/** The point at a distance from the centre, so many degrees clockwise from 12 o'clock, and then `aside` to its right. */
export function polar(radius: number, degrees: number, aside = 0): Point {
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  return [radius * sin + aside * cos, aside * sin - radius * cos];
}

function gem(radius: number, hour: Hour): Shape {
  const outline = [-19, 0, -10, 11, 10, 11, 19, 0, 10, -11, -10, -11];
  return polygon(
    range(6).map((corner) => polar(radius + outline[2 * corner], 30 * hour, outline[2 * corner + 1])),
    2,
  );
}

function stem(from: number, to: number, hour: Hour): Shape {
  return line([polar(from, 30 * hour), polar(to, 30 * hour)], 7);
}

const frame = lazy(() => ({
  body: polygon(
    HOURS.map((hour) => polar(RIM + 38, 30 * hour)),
    20,
  ),
  bands: range(3).map((ring) => disc(HUB + (ring + 1) * BAND_WIDTH - 2, BAND_WIDTH - 4)),
  rims: range(3).map((ring) => disc(HUB + (ring + 1) * BAND_WIDTH, 3)),
  goal: [gem(RIM + 30, GOAL_HOUR), stem(RIM + 6, RIM + 20, GOAL_HOUR)],
  dot: disc(13),
  shadow: disc(7),
}));

const pointers = range(3).map((ring) =>
  memoise((hour: Hour) => [gem(radiusOf(ring), hour), stem(radiusOf(ring) - 28, radiusOf(ring) + 28, hour)]),
);

/** So many degrees from the middle of a ring's dots, in a direction. */
function besideDots(ring: number, hour: Hour, direction: Direction, degrees: number): number {
  return 30 * hour + DOTS_MIDDLE[ring] + (direction === "cw" ? degrees : -degrees);
}

/** A path from a ring's dots in a direction, `offset` outside the ring's middle at each share of the way. */
function arcFromDots(ring: number, hour: Hour, direction: Direction, offset: (share: number) => number): Point[] {
  const start = 1.5 * DOT_SPACING + [19, 13, 11][ring];
  return range(25).map((step) =>
    polar(radiusOf(ring) + offset(step / 24), besideDots(ring, hour, direction, start + (54 * step) / 24)),
  );
}

/** The game's own mark of a direction. Only the help shows it. */
function blade(ring: number, hour: Hour, direction: Direction): Shape {
  const inner = arcFromDots(ring, hour, direction, (share) => 10 - 22 * (1 - share ** 2));
  return polygon([...arcFromDots(ring, hour, direction, () => 10), ...inner.reverse()]);
}

const arrows = range(3).map((ring) =>
  memoise((hour: Hour) =>
    memoise((direction: Direction) =>
      arrow(
        arcFromDots(ring, hour, direction, () => 0),
        11,
      ),
    ),
  ),
);

export interface Dial {
  /** As much of each ring as is known. */
  readonly rings: readonly Partial<Ring>[];
  readonly glowing?: readonly boolean[];
  /** Show each direction as the game does, with a bright and a dim blade, instead of an arrow. */
  readonly asInGame?: boolean;
}

export function drawDial(painting: Painting, { rings, glowing = [], asInGame }: Dial, [x, y]: Point): void {
  const { body, bands, rims, goal, dot, shadow } = frame();
  painting.stamp(body, x, y, PLASTIC);
  painting.stampAll(goal, x, y, CYAN);
  for (const hour of HOURS) {
    const [dx, dy] = hour === GOAL_HOUR ? polar(RIM + 24, 30 * hour, 34) : polar(RIM + 30, 30 * hour);
    painting.write(String(hour), x + dx, y + dy, 28, hour === GOAL_HOUR ? CYAN : LABEL);
  }

  rings.forEach(({ hour, dots = 0, direction }, ring) => {
    painting.stamp(bands[ring], x, y, glowing[ring] ? GLOWING_BAND : BAND);
    if (glowing[ring]) painting.stamp(rims[ring], x, y, GOLD);
    if (!hour) {
      painting.write("?", x, y - radiusOf(ring), 36, BRIGHT);
      return;
    }
    painting.stampAll(pointers[ring](hour), x, y, hour === GOAL_HOUR ? CYAN : ORANGE);
    if (asInGame) {
      for (const side of DIRECTIONS) painting.stamp(blade(ring, hour, side), x, y, side === direction ? GOLD : OLIVE);
    } else if (direction) painting.stampAll(arrows[ring](hour)(direction), x, y, GOLD);
    // Dots light up from the side of the bright blade.
    for (const place of range(4)) {
      const angle = besideDots(ring, hour, direction ?? "cw", (1.5 - place) * DOT_SPACING);
      const [[dotX, dotY], [shadowX, shadowY]] = [0, 6].map((aside) =>
        polar(radiusOf(ring), angle, aside).map(Math.round),
      );
      painting.stamp(dot, x + dotX, y + dotY, place < dots ? GOLD : OLIVE);
      painting.stamp(shadow, x + shadowX, y + shadowY, PLASTIC);
    }
  });
}
