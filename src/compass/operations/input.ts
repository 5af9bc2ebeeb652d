/** From the options of a command to the one compass that they mean, or a question. */

import { distinctBy, ranked } from "../../core/collections.js";
import { TurnwiseError } from "../../core/problem.js";
import { MOST_READINGS, type PlainOptions } from "../../core/readings.js";
import {
  type Compass,
  formatRing,
  GROUP_COUNT,
  type Group,
  RINGS,
  type Ring,
  type RingName,
  type Rings,
  wholeRings,
} from "../model/compass.js";
import { fewestPresses } from "../model/solve.js";
import { readGroups } from "../notation/groups.js";
import type { CompassMeaning } from "../notation/questions.js";
import { type CompassReadings, readPuzzle } from "../notation/read-puzzle.js";
import { readRings } from "../notation/read-ring.js";

type Texts = Readonly<Partial<Record<RingName | "groups" | "puzzle", string>>>;

/** As much of a compass as was given. */
interface TypedCompass {
  readonly rings: readonly (Ring | undefined)[];
  readonly groups: readonly Group[] | undefined;
}

/** Accepts part of a compass, since a chat can ask for the rest. */
export function compassIn(texts: Texts): TypedCompass {
  return oneOf(readingsOf(texts), texts);
}

/** What is missing is refused before any question, so that each of a question's readings has an answer. */
export function wholeCompassIn(texts: Texts): Compass {
  const readings = readingsOf(texts);
  requireRings(readings.rings.values[0]);
  if (!readings.groups) throw new TurnwiseError({ code: "missing-option", options: ["groups"], reason: "groups" });
  const { rings, groups = [] } = oneOf(readings, texts);
  return { rings: requireRings(rings), groups };
}

export function requireRings(rings: TypedCompass["rings"]): Rings {
  const whole = wholeRings(rings);
  if (whole) return whole;
  throw new TurnwiseError({ code: "missing-option", options: [RINGS[rings.indexOf(undefined)], "puzzle"] });
}

function readingsOf(texts: Texts): CompassReadings {
  const groups = texts.groups === undefined ? undefined : readGroups(texts.groups);
  if (texts.puzzle === undefined) return { rings: readRings(RINGS.map((ring) => texts[ring])), groups };
  const puzzle = readPuzzle(texts.puzzle);
  const twice = RINGS.find((ring) => texts[ring] !== undefined) ?? (puzzle.groups && groups && "groups");
  if (twice) throw new TurnwiseError({ code: "conflicting-options", options: ["puzzle", twice] });
  return { rings: puzzle.rings, groups: puzzle.groups ?? groups };
}

function oneOf({ rings, groups }: CompassReadings, texts: Texts): TypedCompass {
  const all = rings.values.flatMap((each) =>
    (groups?.values ?? [undefined]).map((reading): TypedCompass => ({ rings: each, groups: reading })),
  );
  const [literal, ...others] = distinctBy(all, (compass) => JSON.stringify(compass));
  // Every compass in the game can be solved. That is evidence for a reading only if all three groups are given.
  const isReal = literal.groups?.length === GROUP_COUNT && isSolvable(literal);
  if (others.length === 0 || (isReal && !others.some(isSolvable))) return literal;

  const solvableFirst = (compasses: readonly TypedCompass[]): TypedCompass[] =>
    ranked(compasses, (compass) => Number(isSolvable(compass)));
  const offered = solvableFirst([literal, ...solvableFirst(others).slice(0, MOST_READINGS - 1)]);
  const causes = distinctBy([...rings.causes, ...(groups?.causes ?? [])], ({ what }) => what);
  throw new TurnwiseError({
    code: "ambiguous",
    doubt: { kind: "compass", causes },
    readings: offered.map((compass) => ({ options: optionsFor(compass, texts), meaning: meaningOf(compass, all) })),
  });
}

function isSolvable({ rings, groups }: TypedCompass): boolean {
  const whole = wholeRings(rings);
  return Boolean(whole && groups && fewestPresses({ rings: whole, groups }));
}

/** The options that were given, each rewritten in Turnwise's own notation. */
function optionsFor({ rings, groups }: TypedCompass, texts: Texts): PlainOptions {
  const written = rings.map((ring) => ring && formatRing(ring));
  const list = groups?.join();
  const options = texts.puzzle
    ? { puzzle: [...written, texts.groups ? "" : list].join(" ").trim() }
    : Object.fromEntries(RINGS.flatMap((name, index) => (written[index] ? [[name, written[index]]] : [])));
  return texts.groups && list ? { ...options, groups: list } : options;
}

function meaningOf({ rings, groups }: TypedCompass, all: readonly TypedCompass[]): CompassMeaning {
  const varies = (partOf: (compass: TypedCompass) => unknown): boolean =>
    new Set(all.map((compass) => JSON.stringify(partOf(compass)))).size > 1;
  return {
    kind: "as-compass",
    rings: rings.flatMap((ring, index) =>
      ring && varies((other) => other.rings[index]) ? [{ name: RINGS[index], ...ring }] : [],
    ),
    ...(varies((other) => other.groups) && { groups }),
  };
}
