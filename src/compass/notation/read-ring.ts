import { TurnwiseError } from "../../core/problem.js";
import { SIXTH } from "../model/compass.js";
import { type Direction, DOTS, HOURS, type Hour, type Ring, type RingName } from "../model/terms.js";
import type { OnGuess, RingDoubt } from "./guess.js";
import { type Quantity, type RingWords, ringWordsIn } from "./ring-words.js";

export type RingReason = "unreadable" | "hour" | "dots" | "angle" | "step" | "no-direction" | "two-directions";

/** Reads one ring: where its pointer is, how far a press moves it, and which way. */
export function readRing(typed: string, name: RingName, onGuess?: OnGuess): Ring {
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

  const ring = { hour, dots, direction: [...directions][0] };
  const doubts = doubtsAbout(ring, words, placeInDegrees);
  if (doubts.length > 0) onGuess?.({ kind: "ring", name, ring, doubts });
  return ring;
}

/** The pointer's place comes before the size of a step, unless their words say otherwise. */
export function placeAndStep([first, second]: readonly Quantity[]): { place?: Quantity; step?: Quantity } {
  const isSwapped = first?.role === "dots" || second?.role === "hour";
  return isSwapped ? { place: second, step: first } : { place: first, step: second };
}

function doubtsAbout({ hour, dots }: Ring, words: RingWords, placeInDegrees: boolean): RingDoubt[] {
  const canSwap = hour !== dots && DOTS.some((count) => count === hour) && HOURS.some((other) => other === dots);
  const holds: Record<RingDoubt, boolean> = {
    sign: words.hasLooseSign,
    arrow: words.isSideways,
    angle: placeInDegrees,
    order: canSwap && words.hintsAtOrder && words.quantities.every(({ role }) => !role),
  };
  return (Object.keys(holds) as RingDoubt[]).filter((doubt) => holds[doubt]);
}

/** CompassCal's angles start at 3 o'clock and grow anticlockwise. */
export function hourAtAngle(degrees: number): Hour | undefined {
  return Math.abs(degrees) <= 360 ? HOURS.find((hour) => (hour * 30 + degrees - 90) % 360 === 0) : undefined;
}
