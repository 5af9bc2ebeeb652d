import type { Rings } from "../model/compass.js";
import type { Group, Ring, RingName } from "../model/terms.js";

/** What may have been meant otherwise: a sign or a straight arrow as the direction, an angle's zero, the numbers' order. */
export type RingDoubt = "sign" | "arrow" | "angle" | "order";

/** A text that could mean more than one thing, and what it was taken for. */
export type Guess =
  | { kind: "ring"; name: RingName; ring: Ring; doubts: readonly RingDoubt[] }
  | { kind: "groups"; groups: readonly Group[] }
  /** `asHours` is the same text as hours from the inner ring outwards, where it can be that. */
  | { kind: "hksr"; asHours: Rings | undefined };

/** Told of each guess that a reader makes. */
export type OnGuess = (guess: Guess) => void;

/** A list that fills as readers are handed `onGuess`. */
export function guessList(): { guesses: readonly Guess[]; onGuess: OnGuess } {
  const guesses: Guess[] = [];
  return { guesses, onGuess: (guess) => guesses.push(guess) };
}
