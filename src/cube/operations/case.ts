import type { Language } from "../../core/language.js";
import { operation } from "../../core/operation.js";
import type { Suggestion } from "../../core/option.js";
import { textOption } from "../../core/option-kinds.js";
import { TurnwiseError } from "../../core/problem.js";
import { type Line, type Noted, noteLines, type Picture, type Report, when } from "../../core/report.js";
import { ANIMATE } from "../../imaging/animate.js";
import { type CubeText, cubeText } from "../../locales/index.js";
import type { HomeSet } from "../cases/case.js";
import { casesLike } from "../cases/names.js";
import { movesOf } from "../cases/recognise.js";
import { topViewOf } from "../cases/sheet.js";
import type { Shown } from "../cases/shown.js";
import { applyMoves, gripOf } from "../model/cube.js";
import { formatMoves, type Move } from "../model/move.js";
import type { Palette } from "../model/terms.js";
import { topPicture } from "../pictures/top.js";
import { flatWalk } from "../solvers/walk.js";
import { formatState } from "../stickers/state.js";
import { explainNotes } from "../text/explain.js";
import { animationOf } from "./animation.js";
import { caseByAlgorithm, caseByName, caseOnCube, type FoundCase } from "./case-sources.js";
import { OPTIONS } from "./options.js";
import { givenLines, inTriggers, pictureOfImpossible } from "./report-parts.js";

export interface CaseResult extends Noted {
  /** Such as `OLL 27`, `T perm` or `CLL Sune 6`, in every language. */
  name: string;
  set: HomeSet;
  size: number;
  /** What to look for, once the top is turned for the first algorithm. */
  recognition: string;
  /** The best first. Each has the rotation and the turns that it needs before and after on `state`. */
  algorithms: string[];
  /** The same, with brackets round their triggers. */
  triggers: string[];
  /** The cube as given, the one that the given algorithm solves, or an example of the named case. */
  state: string;
}

export const findCase = operation({
  name: "case",
  label: (language) => cubeText(language).cases.command,
  options: {
    /** Such as `T perm`, `sune` or `OLL 21`. */
    name: {
      ...textOption((language) => cubeText(language).cases.options.name),
      prompt: { kind: "text", suggest: suggestCases },
    },
    /** Moves that solve the case. */
    algorithm: textOption((language) => cubeText(language).cases.options.algorithm),
    /** Applied to `state`, or to a solved cube. */
    scramble: OPTIONS.scramble,
    state: OPTIONS.state,
    /** It follows from the name, `state` or the moves, or is 3. */
    size: OPTIONS.size,
    /** The order of the faces in `state`, such as `URFDLB`. */
    order: OPTIONS.order,
    palette: OPTIONS.palette,
    animate: ANIMATE,
  },
  example: { name: "T perm" },

  check(values): FoundCase {
    const given = (["name", "algorithm", "scramble", "state"] as const).filter((option) => values[option]?.trim());
    const [way, other] = given;
    if (!way) throw new TurnwiseError({ code: "missing-option", options: ["name", "algorithm", "scramble", "state"] });
    if (way === "scramble" || way === "state") return caseOnCube(values.scramble, values);
    if (other) throw new TurnwiseError({ code: "conflicting-options", options: [way, other] });
    return (way === "name" ? caseByName : caseByAlgorithm)(values[way] as string, values);
  },

  run: (found): FoundCase => found,

  result({ shown, cube, input, notes }, language): CaseResult {
    const text = cubeText(language);
    return {
      name: shown.case.name,
      set: shown.case.set,
      size: cube.size,
      recognition: text.cases.recognition(shown.case),
      algorithms: algorithmsOf(shown).map(formatMoves),
      triggers: shown.fits.map((fit) => inTriggers(fit, shown.rotation)),
      state: formatState(cube, input?.spelling),
      notes: explainNotes(notes, text),
    };
  },

  report({ shown, cube, input, algorithm, palette, notes }, language): Report {
    const text = cubeText(language);
    const words = text.cases;
    const opening = formatMoves([...shown.rotation, ...shown.fits[0].before]);
    const lines: Line[] = [
      { text: words.name(shown.case), style: "heading" },
      ...noteLines(explainNotes(notes, text)),
      { text: words.purpose(shown.case, cube.size), style: "small" },
      ...when(algorithm, { text: words.yours, code: formatMoves(algorithm ?? []), name: "algorithm" }),
      { text: words.recognition(shown.case) },
      ...when(input, { text: text.report.hold(gripOf(cube)) }),
      ...shown.fits.map((fit, index) => ({ text: words.numbered(index + 1), code: inTriggers(fit, shown.rotation) })),
      { text: input || opening ? words.fromCube(opening) : words.fromPicture, style: "small" },
      ...(input ? givenLines(input, text) : []),
    ];
    return { lines, picture: pictureOfCase(shown, palette, text) };
  },

  animation: ({ shown, cube, palette }, language, extent) =>
    animationOf(flatWalk(cube, algorithmsOf(shown)[0], palette), language, extent),
  illustrate: pictureOfImpossible,
});

/** Each for the cube as it was given. */
export function algorithmsOf({ rotation, fits }: Shown): Move[][] {
  return fits.map((fit) => [...rotation, ...movesOf(fit)]);
}

/** From above, with the top turned for the first algorithm. */
function pictureOfCase({ case: known, held, fits }: Shown, palette: Palette, { cases }: CubeText): Picture {
  const draw = (): Uint8Array => topPicture(topViewOf(applyMoves(held, fits[0].before), known), palette);
  return { name: "case", alt: cases.alt(cases.name(known)), draw };
}

function suggestCases(typed: string, language: Language): Suggestion[] {
  return casesLike(typed).map((known) => ({ name: cubeText(language).cases.name(known), value: known.name }));
}
