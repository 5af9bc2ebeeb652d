/** The three ways to ask for a case: by its name, by an algorithm, and by a cube that shows it. */

import { ifReadable, TurnwiseError } from "../../core/problem.js";
import type { Case } from "../cases/case.js";
import { casesCalled, casesNear, suits } from "../cases/names.js";
import { hasReached, reducedOf } from "../cases/progress.js";
import { purposesOf } from "../cases/purpose.js";
import { solvedWhiteDown } from "../cases/sheet.js";
import { exampleOf, headwayOf, type Shown, standingOf } from "../cases/shown.js";
import { applyMoves, type Cube, isSolved, type Scheme, schemeFor } from "../model/cube.js";
import { invert, type Move } from "../model/move.js";
import type { Note } from "../model/notes.js";
import { schemeOf } from "../model/pieces.js";
import type { Palette } from "../model/terms.js";
import { lastLayerCaseOn } from "../notation/evidence.js";
import { readMoves } from "../notation/read.js";
import { impossibleEntry } from "./impossible.js";
import { type CubeInput, type CubeValues, readCubeInput } from "./input.js";

export interface FoundCase {
  readonly shown: Shown;
  /** What its algorithms start from. */
  readonly cube: Cube;
  /** The user's cube or algorithm, where it was found from one. */
  readonly input?: CubeInput;
  readonly algorithm?: readonly Move[];
  readonly palette: Palette;
  readonly notes: readonly Note[];
}

/** Far more than any algorithm has, and few enough to undo at once on any cube. */
export const LONGEST_ALGORITHM = 1000;

export function caseByName(name: string, values: CubeValues): FoundCase {
  const { palette } = values;
  const { cases, size } = casesCalled(name, values.size);
  const namesOf = (some: readonly Case[]): string[] => some.map((known) => known.name);
  const found = name.slice(0, 200);
  if (cases.length === 0) {
    const belongsIn = ifReadable(() => caseByAlgorithm(name, values)) && "algorithm";
    throw new TurnwiseError({
      code: "unknown-case",
      found,
      candidates: belongsIn ? [] : namesOf(casesNear(name)),
      belongsIn,
    });
  }
  const [known] = cases;
  if (values.size && size && values.size !== size)
    throw new TurnwiseError({ code: "size-mismatch", given: values.size, found: size });
  if (size && !suits(known, size)) throw new TurnwiseError({ code: "size-mismatch", given: size, found: known.size });
  if (cases.length > 1) throw new TurnwiseError({ code: "ambiguous-case", found, candidates: namesOf(cases) });
  const shown = exampleOf(known, size ?? known.size, schemeFor(palette));
  return { shown, cube: shown.held, palette, notes: [] };
}

export function caseOnCube(scramble: string | undefined, values: CubeValues): FoundCase {
  const input = readCubeInput(values, scramble, "scramble");
  const { start, end: cube, diagnosis, spelling, palette, notes } = input;
  if (diagnosis) throw new TurnwiseError(impossibleEntry(start, diagnosis, spelling));
  const standing = standingOf(cube);
  if (standing.shown) return { shown: standing.shown, cube, input, palette, notes };
  throw new TurnwiseError({ code: "no-case", of: "cube", isSolved: isSolved(cube), headway: headwayOf(standing) });
}

export function caseByAlgorithm(typed: string, values: CubeValues): FoundCase {
  const { palette } = values;
  const { size, sizeAssumed, sequences, effects, notes } = readMoves([[typed, "algorithm"]], values.size);
  const [algorithm] = sequences;
  if (algorithm.length > LONGEST_ALGORITHM)
    throw new TurnwiseError({ code: "too-many-moves", limit: LONGEST_ALGORITHM });
  const cube = cubeSolvedBy(algorithm, size, schemeFor(palette));
  const shown = lastLayerCaseOn(cube);
  if (shown) return { shown, cube, algorithm, palette, notes };

  const { progress } = standingOf(effects[0](solvedWhiteDown(size, schemeFor(palette))));
  const breaks = !(progress && hasReached(progress, "pll"));
  const onPocket = sizeAssumed
    ? ifReadable(() => caseByAlgorithm(typed, { ...values, size: 2 }))?.shown.case.name
    : undefined;
  const purposes = purposesOf(algorithm, size, sizeAssumed);
  throw new TurnwiseError({ code: "no-case", of: "algorithm", size, breaks, onPocket, purposes });
}

/** Coloured so that its finished part is white, whichever face the moves work on and whatever grip they end in. */
function cubeSolvedBy(moves: readonly Move[], size: number, scheme: Scheme): Cube {
  const solved = solvedWhiteDown(size, scheme);
  const cube = applyMoves(solved, invert(moves));
  const { progress } = standingOf(cube);
  if (!progress) return cube;
  const [held, usual] = [progress.held, reducedOf(solved) as Cube].map((each) => schemeOf(each) as Scheme);
  return { size, stickers: cube.stickers.map((colour) => usual[held.indexOf(colour)]) };
}
