import { lazy, memoise, range } from "../../core/collections.js";
import type { Painting } from "../../imaging/painting.js";
import { arrow, disc, line, type Point, polygon, type Shape } from "../../imaging/shapes.js";
import { BACKGROUND, BRIGHT, LABEL, PLASTIC } from "../../imaging/theme.js";
import { DIRECTIONS, type Direction, GOAL_HOUR, HOURS, type Ring } from "../model/compass.js";

export const GOLD = 0xf5eda2;
export const ORANGE = 0xffa41c;
const CYAN = 0x54f0f5;
const OLIVE = 0x5d5a30;
const BAND = 0x1b1e2b;
const GLOWING_BAND = 0x3b3a30;

export const DIAL_COLOURS = [BACKGROUND, PLASTIC, BRIGHT, LABEL, GOLD, ORANGE, CYAN, OLIVE, BAND, GLOWING_BAND];

const DEGREES_AN_HOUR = 30;
const GOAL = GOAL_HOUR * DEGREES_AN_HOUR;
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

function gem(radius: number, degrees: number): Shape {
  const at = (along: number, aside: number): Point => polar(radius + along, degrees, aside);
  return polygon([at(-19, 0), at(-10, 11), at(10, 11), at(19, 0), at(10, -11), at(-10, -11)], 2);
}

function stem(from: number, to: number, degrees: number): Shape {
  return line([polar(from, degrees), polar(to, degrees)], 7);
}

const HEXAGON = HOURS.map((hour) => polar(RIM + 38, hour * DEGREES_AN_HOUR));

const frame = lazy(() => ({
  body: polygon(HEXAGON, 20),
  bands: range(3).map((ring) => disc(HUB + (ring + 1) * BAND_WIDTH - 2, BAND_WIDTH - 4)),
  rims: range(3).map((ring) => disc(HUB + (ring + 1) * BAND_WIDTH, 3)),
  goal: [gem(RIM + 30, GOAL), stem(RIM + 6, RIM + 20, GOAL)],
  dot: disc(13),
  shadow: disc(7),
}));

const pointers = range(3).map((ring) =>
  memoise((at: number) => [gem(radiusOf(ring), at), stem(radiusOf(ring) - 28, radiusOf(ring) + 28, at)]),
);

/** The angle that lies `degrees` from the middle of a ring's dots, in a direction. `pointer` is the pointer's angle. */
function besideDots(ring: number, pointer: number, direction: Direction, degrees: number): number {
  return pointer + DOTS_MIDDLE[ring] + (direction === "cw" ? degrees : -degrees);
}

/** A path from a ring's dots in a direction, `offset` outside the ring's middle at each share of the way. */
function arcFromDots(ring: number, pointer: number, direction: Direction, offset = (_: number): number => 0): Point[] {
  const start = 1.5 * DOT_SPACING + [19, 13, 11][ring];
  return range(25).map((step) =>
    polar(radiusOf(ring) + offset(step / 24), besideDots(ring, pointer, direction, start + (54 * step) / 24)),
  );
}

/** The game's own mark of a direction. Only the help shows it. */
function blade(ring: number, pointer: number, direction: Direction): Shape {
  const inner = arcFromDots(ring, pointer, direction, (share) => 10 - 22 * (1 - share ** 2));
  return polygon([...arcFromDots(ring, pointer, direction, () => 10), ...inner.reverse()]);
}

const arrows = range(3).map((ring) =>
  memoise((pointer: number) => memoise((direction: Direction) => arrow(arcFromDots(ring, pointer, direction), 11))),
);

export interface Dial {
  /** As much of each ring as is known. */
  readonly rings: readonly Partial<Ring>[];
  /** How many degrees each ring has turned on from its hour, clockwise. Its shapes are kept for each angle. */
  readonly turned?: readonly number[];
  readonly glowing?: readonly boolean[];
  /** Show each direction as the game does, with a bright and a dim blade, instead of an arrow. */
  readonly asInGame?: boolean;
}

export function drawDial(painting: Painting, dial: Dial, [x, y]: Point): void {
  const { rings, turned = [], glowing = [], asInGame } = dial;
  const { body, bands, rims, goal, dot, shadow } = frame();
  painting.stamp(body, x, y, PLASTIC);
  painting.stampAll(goal, x, y, CYAN);
  for (const hour of HOURS) {
    const [dx, dy] = hour === GOAL_HOUR ? polar(RIM + 24, GOAL, 34) : polar(RIM + 30, hour * DEGREES_AN_HOUR);
    painting.write(String(hour), x + dx, y + dy, 28, hour === GOAL_HOUR ? CYAN : LABEL);
  }

  rings.forEach(({ hour, dots, direction }, ring) => {
    painting.stamp(bands[ring], x, y, glowing[ring] ? GLOWING_BAND : BAND);
    if (glowing[ring]) painting.stamp(rims[ring], x, y, GOLD);
    if (!hour) {
      painting.write("?", x, y - radiusOf(ring), 36, BRIGHT);
      return;
    }
    const pointer = (hour * DEGREES_AN_HOUR + (turned[ring] ?? 0) + 360) % 360;
    painting.stampAll(pointers[ring](pointer), x, y, pointer === GOAL ? CYAN : ORANGE);
    if (asInGame) {
      for (const side of DIRECTIONS)
        painting.stamp(blade(ring, pointer, side), x, y, side === direction ? GOLD : OLIVE);
    } else if (direction) painting.stampAll(arrows[ring](pointer)(direction), x, y, GOLD);
    if (dots === undefined) {
      // Four unlit dots would pass for a count.
      const [dx, dy] = polar(radiusOf(ring), besideDots(ring, pointer, "cw", 0));
      painting.write("?", x + dx, y + dy, 48, GOLD);
      return;
    }
    // Dots light up from the side of the bright blade.
    for (const place of range(4)) {
      const angle = besideDots(ring, pointer, direction ?? "cw", (1.5 - place) * DOT_SPACING);
      const [[dotX, dotY], [shadowX, shadowY]] = [0, 6].map((aside) =>
        polar(radiusOf(ring), angle, aside).map(Math.round),
      );
      painting.stamp(dot, x + dotX, y + dotY, place < dots ? GOLD : OLIVE);
      painting.stamp(shadow, x + shadowX, y + shadowY, PLASTIC);
    }
  });
}
