import { lazy, range } from "../../core/collections.js";
import { paint } from "../../imaging/painting.js";
import { arrow, disc, line, type Point } from "../../imaging/shapes.js";
import { ACCENT, BRIGHT, PLASTIC } from "../../imaging/theme.js";
import type { Rings } from "../model/compass.js";
import { drawDial, polar, radiusOf } from "./dial.js";
import { CENTRE, drawGroup, HEIGHT, PANEL_X, WIDTH } from "./pictures.js";

const EXAMPLE: Rings = [
  { hour: 9, dots: 3, direction: "ccw" },
  { hour: 11, dots: 1, direction: "cw" },
  { hour: 5, dots: 2, direction: "cw" },
];

/** A compass whose outer pointer, lit dots and direction, and whose lamps, carry the letters A to D. */
export const compassHelpPicture = lazy(() =>
  paint(WIDTH, HEIGHT, (painting) => {
    const callout = (letter: string, [x, y]: Point, target: Point): void => {
      const toTarget: Point = [target[0] - x, target[1] - y];
      painting.stamp(line([[0, 0], toTarget], 4), x, y, ACCENT);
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
