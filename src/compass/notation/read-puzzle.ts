import { ifReadable, TurnwiseError } from "../../core/problem.js";
import { type Rings, ringsFrom, SIXTH } from "../model/compass.js";
import { DOTS, type Group, HOURS } from "../model/terms.js";
import type { OnGuess } from "./guess.js";
import { groupsFrom, readGroups } from "./read-groups.js";
import { hourAtAngle, readRing } from "./read-ring.js";
import { DIRECTION } from "./ring-words.js";
import { tidy } from "./tidy.js";

export interface TypedCompass {
  readonly rings: Rings;
  readonly groups?: readonly Group[];
}

const HKSR = /^(\d ?[+-] ?\d) ?, ?(\d ?[+-] ?\d) ?, ?(\d ?[+-] ?\d) ?(?:\/(.*))?$/;
const COMPASSCAL = /^[[(]?(?:-?\d[\s,;]+){8,}-?\d[\])]?$/;

/** Reads a whole compass in the notation of Turnwise, CompassCal or hksr-compass. */
export function readPuzzle(typed: string, onGuess?: OnGuess): TypedCompass {
  const text = tidy(typed);
  const hksr = HKSR.exec(text.replace(/\s+/g, " "));
  if (hksr) return fromHksr(hksr, typed, onGuess);
  return COMPASSCAL.test(text) ? fromCompassCal(text, typed) : fromTurnwise(text, typed, onGuess);
}

function refuse(reason: "unreadable" | "needs-groups" | "compasscal", found: string): never {
  throw new TurnwiseError({ code: "bad-puzzle", reason, found });
}

/** Each ring ends with its direction, and the groups follow. */
function fromTurnwise(text: string, typed: string, onGuess?: OnGuess): TypedCompass {
  const ends = [...text.matchAll(DIRECTION)].map((match) => match.index + match[0].length);
  if (ends.length !== 3) refuse("unreadable", typed);
  const rest = text.slice(ends[2]).replace(/^(?:[\s,;/|.]|旋?[转轉][动動]?|groups?:?|[组組]合:?)+/, "");
  return {
    rings: ringsFrom((name, index) => readRing(text.slice(ends[index - 1] ?? 0, ends[index]).trim(), name, onGuess)),
    groups: rest ? readGroups(rest, onGuess) : undefined,
  };
}

/** Outer ring first, in sixths from the goal. Without its groups it could be taken for hours, inner ring first. */
function fromHksr([, outer, middle, inner, groups]: RegExpExecArray, typed: string, onGuess?: OnGuess): TypedCompass {
  if (!groups) refuse("needs-groups", typed);
  const written = [outer, middle, inner];
  const rings = ringsFrom((name, index) => {
    const [sixths, sign, dots] = written[2 - index].replaceAll(" ", "");
    return readRing(`${HOURS[Number(sixths)] ?? refuse("unreadable", typed)} ${sign}${dots}`, name);
  });
  // That program writes no spaces, so with them even a text that has no other reading may be hours with a slip.
  const asHours = ifReadable(() => ringsFrom((name, index) => readRing(written[index], name)));
  if (asHours || written.some((ring) => ring.includes(" "))) onGuess?.({ kind: "hksr", asHours });
  return { rings, groups: readGroups(groups, onGuess) };
}

/** Direction, dots and angle for each ring, then three pairs of ring numbers with -1 for none. */
function fromCompassCal(text: string, typed: string): TypedCompass {
  const numbers = (text.match(/-?\d/g) ?? []).map(Number);
  const invalid = (): never => refuse("compasscal", typed);
  if (numbers.length !== 15) invalid();
  const rings = ringsFrom((_, index) => {
    const [direction, dots, angle] = numbers.slice(3 * index);
    return {
      hour: hourAtAngle(SIXTH * angle) ?? invalid(),
      dots: DOTS[dots - 1] ?? invalid(),
      direction: (["ccw", "cw"] as const)[direction] ?? invalid(),
    };
  });
  const initialOf = (ring: number): string => (ring === -1 ? "" : ("imo"[ring] ?? invalid()));
  const sets = [9, 11, 13].map((start) =>
    numbers
      .slice(start, start + 2)
      .map(initialOf)
      .join(""),
  );
  return { rings, groups: groupsFrom(sets.filter(Boolean), typed) };
}
