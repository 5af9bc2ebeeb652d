import { distinctBy } from "../../core/collections.js";
import { TurnwiseError } from "../../core/problem.js";
import {
  type Direction,
  DOTS,
  HOURS,
  type Hour,
  RINGS,
  type Ring,
  type RingName,
  reversed,
  SIXTH,
  stepOf,
} from "../model/compass.js";
import { allChoices, onlyReading, type Readings, type Unclear } from "./questions.js";
import { type Quantity, type RingWords, ringWordsIn } from "./ring-words.js";

export type RingReason = "unreadable" | "hour" | "dots" | "angle" | "step" | "no-direction" | "two-directions";

/** Reads the inner, middle and outer ring, of which some may be missing. */
export function readRings(typed: readonly (string | undefined)[]): Readings<(Ring | undefined)[]> {
  const signs = typed.flatMap((text, index) =>
    text === undefined ? [] : ringWordsIn(text, RINGS[index]).quantities.map(({ sign }) => sign),
  );
  // Nobody separates the numbers of one ring with a plus and those of the next with a minus.
  const signsAreDirections = signs.includes("+") && signs.includes("-");
  return allChoices(
    typed.map((text, index) =>
      text === undefined ? onlyReading(undefined) : readRing(text, RINGS[index], signsAreDirections),
    ),
  );
}

/** Reads one ring: where its pointer is, how far a press moves it, and which way. */
export function readRing(typed: string, name: RingName, signsAreDirections = false): Readings<Ring> {
  const refuse = (reason: RingReason): never => {
    throw new TurnwiseError({ code: "bad-ring", ring: name, reason, found: typed });
  };
  const words = ringWordsIn(typed, name);
  if (words.quantities.length !== 2 || words.unread !== "") refuse("unreadable");

  const { place, step } = placeAndStep(words.quantities);
  if (!place || !step || place.role === "dots" || step.role === "hour") return refuse("unreadable");
  const stepInDegrees = step.inDegrees || step.value >= SIXTH;
  const placeInDegrees = place.inDegrees || place.value >= SIXTH || (place.value === 0 && stepInDegrees);

  const position = place.sign === "-" ? -place.value : place.value;
  const hour = placeInDegrees
    ? (hourAtAngle(position) ?? refuse("angle"))
    : (HOURS.find((other) => other === position) ?? refuse("hour"));
  const dots =
    DOTS.find((count) => count * (stepInDegrees ? SIXTH : 1) === step.value) ?? refuse(stepInDegrees ? "step" : "dots");
  const directions = new Set<Direction>(words.directions);
  if (step.sign) directions.add(step.sign === "+" ? "cw" : "ccw");
  if (directions.size !== 1) refuse(directions.size === 0 ? "no-direction" : "two-directions");

  const isCompassCal = place.inDegrees && step.inDegrees;
  return withOtherReadings({ hour, dots, direction: [...directions][0] }, typed, [
    ["order", (ring) => (placeInDegrees || stepInDegrees ? [] : swapped(ring, words))],
    ["angle", (ring) => (placeInDegrees && !isCompassCal ? atOtherAngles(ring) : [])],
    ["sign", (ring) => (words.hasLooseSign && !signsAreDirections ? [reversed(ring)] : [])],
    ["arrow", (ring) => (words.isSideways && !step.sign ? [reversed(ring)] : [])],
  ]);
}

/** The pointer's place comes before the size of a step, unless their words say otherwise. */
export function placeAndStep([first, second]: readonly Quantity[]): { place?: Quantity; step?: Quantity } {
  const isSwapped = first?.role === "dots" || second?.role === "hour";
  return isSwapped ? { place: second, step: first } : { place: first, step: second };
}

/** Three dots make half a turn, which is the same either way, so their direction is never asked for. */
function withOtherReadings(
  literal: Ring,
  found: string,
  sources: readonly (readonly [Unclear, (ring: Ring) => Ring[]])[],
): Readings<Ring> {
  return sources.reduce((sofar, [what, othersOf]) => {
    const all = [...sofar.values, ...sofar.values.flatMap(othersOf)];
    const values = distinctBy(all, (ring) => `${ring.hour} ${stepOf(ring)}`);
    return values.length > sofar.values.length ? { values, causes: [...sofar.causes, { what, found }] } : sofar;
  }, onlyReading(literal));
}

function swapped(ring: Ring, { maySwap }: RingWords): Ring[] {
  const hour = HOURS.find((other) => other === ring.dots);
  const dots = DOTS.find((count) => count === ring.hour);
  return maySwap && hour && dots ? [{ ...ring, hour, dots }] : [];
}

/** An angle may start at the goal as well as opposite it, and may grow either way. */
function atOtherAngles(ring: Ring): Ring[] {
  const sixths = HOURS.indexOf(ring.hour);
  return [9 - sixths, 3 + sixths, 6 - sixths].map((place) => ({ ...ring, hour: HOURS[place % HOURS.length] }));
}

/** CompassCal's angles start at 3 o'clock and grow anticlockwise. */
export function hourAtAngle(degrees: number): Hour | undefined {
  return Math.abs(degrees) <= 360 ? HOURS.find((hour) => (hour * 30 + degrees - 90) % 360 === 0) : undefined;
}
