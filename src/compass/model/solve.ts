import { memoise, range, sum } from "../../core/collections.js";
import { type Compass, type Group, HOURS, press, RINGS, stepOf, turnsRing } from "./compass.js";

/** How often to press each group, in the order of the groups. */
export type Presses = readonly number[];

export function totalOf(presses: Presses): number {
  return sum(presses);
}

/** Six presses change nothing, so these are all the answers there can be: fewest presses first, then fewest groups. */
const answersFor = memoise((groupCount: number): Presses[] => {
  const groupsUsed = (presses: Presses): number => presses.filter(Boolean).length;
  return range(6 ** groupCount)
    .map((digits) => range(groupCount).map((group) => Math.floor(digits / 6 ** group) % 6))
    .sort((a, b) => totalOf(a) - totalOf(b) || groupsUsed(a) - groupsUsed(b));
});

/** Each answer, with how often it moves each ring. */
const effectsFor = memoise((key: string) => {
  const groups = key.split(",") as Group[];
  return answersFor(groups.length).map((presses) => ({
    presses,
    moves: RINGS.map((ring) => totalOf(presses.filter((_, index) => turnsRing(groups[index], ring)))),
  }));
});

/** The fewest presses that bring every pointer to the goal; undefined when none do. */
export function fewestPresses({ rings, groups }: Compass): Presses | undefined {
  const starts = rings.map(({ hour }) => HOURS.indexOf(hour));
  const steps = rings.map(stepOf);
  const arrives = (ring: number, moves: readonly number[]): boolean =>
    (starts[ring] + steps[ring] * moves[ring]) % 6 === 0;
  return effectsFor(groups.join()).find(({ moves }) => arrives(0, moves) && arrives(1, moves) && arrives(2, moves))
    ?.presses;
}

/** An answer as the player enters it: one group for each press. */
export function pressSequence(groups: readonly Group[], presses: Presses): Group[] {
  return groups.flatMap((group, index) => Array<Group>(presses[index]).fill(group));
}

export interface PartWay extends Compass {
  /** The presses that are left. */
  readonly presses: Presses;
  /** The group of the next press. */
  readonly selected: Group | undefined;
}

/** A compass once some of an answer's presses have been made. */
export function partWay({ rings, groups }: Compass, presses: Presses, made: number): PartWay {
  const sequence = pressSequence(groups, presses);
  return {
    rings: sequence.slice(0, made).reduce(press, rings),
    groups,
    presses: groups.map((group) => sequence.slice(made).filter((other) => other === group).length),
    selected: sequence[made],
  };
}
