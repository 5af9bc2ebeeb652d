/** How to tell a case, and why none was found, in any language. */

import type { Sentences } from "../../core/sentences.js";
import { inSequence } from "../../locales/explain.js";
import type { CubeText } from "../../locales/index.js";
import { shapeOf } from "../algorithms/sheets.js";
import type { Case } from "../cases/case.js";
import { byKind, groupOn, patternOf, SIDES } from "../cases/pattern.js";
import type { CaseProblem } from "../problems.js";

/** What to look for, and how the top should lie for the first algorithm. */
export function recognitionOf(known: Case, { cases: { lookFor: words }, language }: CubeText): string {
  if (known.set === "parity") return words.parities[known.name] as string;
  const { edgesUp = [], corners = [], rows, clues } = patternOf(known);
  const shape = shapeOf(known.name);
  const sentences: string[] = shape ? [words.shapes[shape]] : [];
  if (known.set === "oll-edges") sentences.push(words.only.edges);
  if (known.set === "pll-corners") sentences.push(words.only.corners);

  const turned = SIDES.map((side) => groupOn(side, corners)).filter(({ pieces }) => pieces.length > 0);
  if (rows) sentences.push(rows.length > 0 ? words.permutation(byKind(rows)) : words.noMatch(known.set !== "pll"));
  else if (edgesUp.length + corners.length === 0) sentences.push(words.noneUp);
  else sentences.push(words.orientation(edgesUp, groupOn("U", corners).pieces, turned));
  if (clues.length > 0) sentences.push(words.clues(clues));
  return inSequence(sentences, language);
}

const MOST_CANDIDATES = 8;

export function caseProblems({ caseProblems: words, cases, language }: CubeText): Sentences<CaseProblem, "code"> {
  const someOf = (names: readonly string[]): string => words.someOf(names.slice(0, MOST_CANDIDATES), names.length);
  return {
    "unknown-case": ({ found, candidates }) => words.unknown(found, someOf(candidates)),
    "ambiguous-case": ({ found, candidates }) => words.ambiguous(found, someOf(candidates)),
    "no-case": (problem) => {
      if (problem.of === "cube")
        return problem.isSolved ? words.solved : words.unfinished(cases.standing(problem.headway));
      const { size, breaks, onPocket, purposes = [] } = problem;
      if (!breaks) return words.changesNothing;
      const sentences = purposes.length > 0 ? [...purposes.map(words.purpose), words.knownSets] : [words.breaks(size)];
      if (onPocket) sentences.push(words.onPocket(onPocket));
      else if (purposes.length === 0) sentences.push(words.checkForTypo);
      return inSequence(sentences, language);
    },
  };
}
