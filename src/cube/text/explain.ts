import type { Language } from "../../core/language.js";
import type { Problem } from "../../core/problem.js";
import { type Sentences, say } from "../../core/sentences.js";
import { explainWith, inSequence } from "../../core/text.js";
import type { Diagnosis } from "../model/diagnosis.js";
import type { Note } from "../model/notes.js";
import type { CubeProblem, ImpossibleCube } from "../problems.js";
import { type CubeText, cubeText } from "./index.js";

const MOST_LISTED = 4;

/** The sentences of the cube's problems, an impossible cube's with its diagnosis. */
export function cubeProblems(language: Language): Sentences<CubeProblem, "code"> {
  const text = cubeText(language);
  return {
    ...text.problems,
    "impossible-cube": (problem) => explainImpossible(problem, text),
    "no-cube": (problem) =>
      problem.failures?.map((failure) => explainFailure(failure, language)).join("\n") ??
      text.problems["no-cube"](problem),
  };
}

/** Why one picture could not be used. */
export function explainFailure(problem: Problem, language: Language): string {
  return explainWith(cubeProblems(language), problem, language);
}

export function explainImpossible(problem: ImpossibleCube, text: CubeText): string {
  return [
    text.problems["impossible-cube"](problem),
    ...explainNotes(problem.notes ?? [], text),
    ...explainDiagnosis(problem.diagnosis, text),
  ].join("\n");
}

export function explainNotes(notes: readonly Note[], text: CubeText): string[] {
  return notes.map((note) => {
    const diagnosis = "diagnosis" in note ? explainDiagnosis(note.diagnosis, text) : [];
    return inSequence([say(text.notes, note.code, note), ...diagnosis], text.language);
  });
}

function explainDiagnosis({ faults, repairs }: Diagnosis, text: CubeText): string[] {
  // Stickers in another order have many faults, and none of them is the point.
  const orders = repairs.filter(({ kind }) => kind === "order");
  const isOnlyOrder = orders.length > 0 && faults.length > 2;
  if (isOnlyOrder) return orders.map((repair) => say(text.repairs, repair.kind, repair));
  const misassembled = faults.every(({ kind }) => ["twisted-corner", "flipped-edge", "swapped-pieces"].includes(kind));
  return [
    ...faults.slice(0, MOST_LISTED).map((fault) => say(text.faults, fault.kind, fault)),
    ...repairs.slice(0, MOST_LISTED).map((repair) => say(text.repairs, repair.kind, repair)),
    misassembled ? text.advice.reassemble : text.advice.recheck,
  ];
}
