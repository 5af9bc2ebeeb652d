import { lazy, range } from "../../core/collections.js";
import { type Painting, paint } from "../../imaging/painting.js";
import { arrow, disc, line, type Point, polygon } from "../../imaging/shapes.js";
import { ACCENT, BRIGHT, LABEL, PLASTIC } from "../../imaging/theme.js";
import { type Rings, turnsRing } from "../model/compass.js";
import type { Presses } from "../model/solve.js";
import { type Group, RINGS, type Ring } from "../model/terms.js";
import { drawDial, GOLD, ORANGE, polar, radiusOf } from "./dial.js";

export interface CompassView {
  readonly rings: readonly Partial<Ring>[];
  readonly groups: readonly Group[];
  /** Absent where there is no answer to show. */
  readonly presses?: Presses;
  /** The group whose rings glow, as they do in the game. */
  readonly selected?: Group;
}

const [WIDTH, HEIGHT] = [960, 600];
const CENTRE: Point = [328, 300];
const PANEL_X = 800;
const MUTED = 0x6b7285;

const panel = lazy(() => {
  const corners: Point[] = [
    [-118, -36],
    [118, -36],
    [118, 36],
    [-118, 36],
  ];
  return { card: polygon(corners, 18), highlight: polygon(corners, 22), lit: disc(15), unlit: disc(15, 4) };
});

export function compassPicture({ rings, groups, presses, selected }: CompassView): Uint8Array {
  return paint(WIDTH, HEIGHT, (painting) => {
    const glowing = RINGS.map((ring) => selected !== undefined && turnsRing(selected, ring));
    drawDial(painting, { rings, glowing }, CENTRE);
    groups.forEach((group, index) => {
      const y = CENTRE[1] + (index - (groups.length - 1) / 2) * 132;
      if (group === selected) painting.stamp(panel().highlight, PANEL_X, y, GOLD);
      drawGroup(painting, group, presses?.[index], y);
    });
  });
}

function drawGroup(painting: Painting, group: Group, count: number | undefined, y: number): void {
  const { card, lit, unlit } = panel();
  painting.stamp(card, PANEL_X, y, PLASTIC);
  RINGS.forEach((ring, index) => {
    const on = turnsRing(group, ring);
    painting.stamp(on ? lit : unlit, PANEL_X - 96 + 42 * index, y, on ? ORANGE : LABEL);
  });
  painting.write(`×${count ?? "?"}`, PANEL_X + 72, y, 60, count ? BRIGHT : MUTED);
}

const EXAMPLE: Rings = [
  { hour: 9, dots: 3, direction: "ccw" },
  { hour: 11, dots: 1, direction: "cw" },
  { hour: 5, dots: 2, direction: "cw" },
];

/** A compass whose outer pointer, lit dots and direction, and whose lamps, carry the letters A to D. */
export const compassHelpPicture = lazy(() =>
  paint(WIDTH, HEIGHT, (painting) => {
    const callout = (letter: string, [x, y]: Point, target: Point): void => {
      painting.stamp(
        line(
          [
            [0, 0],
            [target[0] - x, target[1] - y],
          ],
          4,
        ),
        x,
        y,
        ACCENT,
      );
      painting.stamp(disc(25), x, y, ACCENT);
      painting.write(letter, x, y, 32, PLASTIC);
    };
    const onOuterRing = (degrees: number): Point => {
      const [dx, dy] = polar(radiusOf(2) + 18, degrees);
      return [CENTRE[0] + dx, CENTRE[1] + dy];
    };
    drawDial(painting, { rings: EXAMPLE, asInGame: true }, CENTRE);
    const alongBlade = range(17).map((step) => polar(radiusOf(2) - 16, 42 + step));
    painting.stampAll(arrow(alongBlade, 7), ...CENTRE, ACCENT);
    drawGroup(painting, "im", undefined, CENTRE[1]);
    callout("A", [600, 540], onOuterRing(146));
    callout("B", [290, 30], onOuterRing(358));
    callout("C", [610, 70], onOuterRing(40));
    callout("D", [PANEL_X - 54, 190], [PANEL_X - 54, CENTRE[1] - 24]);
    painting.write("5/2/cw", PANEL_X, 520, 56, BRIGHT);
  }),
);
