/** A speedcuber's last layer: name the case, and do its algorithm. */

import type { CaseSet } from "../cases/case.js";
import { recognise } from "../cases/recognise.js";
import { isSolved } from "../model/cube.js";
import { topTurns } from "./choices.js";
import { type LessonStageName, type Phase, step } from "./lesson.js";

/** The cases of each stage. After a first look, only a few of `oll` and of `pll` are left. */
export const LOOKS: Partial<Record<LessonStageName, CaseSet>> = {
  "top-cross": "oll-edges",
  oll: "oll",
  "top-corners": "pll-corners",
  pll: "pll",
  cll: "cll",
};

/** The stage that solves its case. The last one of a method also matches the top to the other layers. */
export function look(name: LessonStageName): Phase {
  const isLast = name === "pll" || name === "cll";
  return (position) => {
    const shown = recognise(position.cube, LOOKS[name] as CaseSet);
    if (!shown) {
      const match = isLast && topTurns(position, "match").find((turned) => isSolved(turned.position.cube));
      return match && match.steps.length > 0 ? { name, steps: match.steps } : undefined;
    }
    const [{ before, algorithm, after }] = shown.fits;
    const steps = [
      ...step("set-up", before),
      ...step("moves", ...algorithm.triggers),
      ...step("match", isLast ? after : []),
    ];
    return { name, steps };
  };
}
