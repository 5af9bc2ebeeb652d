/** What there is to say about a cube's pictures, and about a reading that is not sure. */

import { distinctBy } from "../../core/collections.js";
import { type Line, noteLines, type Report, when } from "../../core/report.js";
import { explainEach, inSequence } from "../../locales/explain.js";
import { type CubeText, coreText } from "../../locales/index.js";
import { BLANK, type Cube, withBlanks } from "../model/cube.js";
import { spotOf } from "../model/diagnosis.js";
import { COLOURS } from "../model/terms.js";
import type { PhotoDoubt } from "../photo/questions.js";
import type { Alternative, Reading } from "../photo/reading.js";
import { sizesFor } from "../solvers/table.js";
import { COLOUR_LETTERS } from "../stickers/letters.js";
import { COLOUR_ORDER } from "../stickers/order.js";
import { formatState } from "../stickers/state.js";
import { cubeProblems } from "../text/explain.js";
import type { Seen } from "./photos.js";
import { hasGrip, holdingOf, pictureOfNet } from "./report-parts.js";
import type { Wanted } from "./settled.js";

const MOST_LISTED = 6;

/** Its colours, with `?` for a blank. */
export function stateWithGaps(cube: Cube): string {
  return formatState(cube, { letters: `${COLOUR_LETTERS}?`, order: COLOUR_ORDER });
}

export function failureNotes({ failures }: Seen, { language }: CubeText): string[] {
  return explainEach(cubeProblems(language), failures, language);
}

export function pictureNotes(seen: Seen, text: CubeText): string[] {
  const { reading, numbers, alternatives } = seen;
  const { repeats, misfits, scheme, isJumbled, missing, uncertain } = reading;
  const words = text.scan;
  const misfit = inSequence([words.misfit, ...(uncertain.length > 0 ? [words.sameCube] : [])], text.language);
  const unfit = misfits.flatMap((view) => numbers[view] ?? []);
  return [
    ...failureNotes(seen, text),
    ...(unfit.length > 0 ? [coreText(text.language).inPictures(unfit, misfit)] : []),
    ...distinctBy(repeats, ([, later]) => later).flatMap((pair) => {
      const [first, second] = pair.flatMap((view) => numbers[view] ?? []);
      if (second) return words.repeat(first, second);
      // A second try at a face that was unclear is no mistake.
      return first && missing.length > 0 ? words.seenBefore(first) : [];
    }),
    ...(scheme === "standard" || isJumbled || alternatives.length > 1 ? [] : [words.schemes[scheme]]),
    ...(missing.length > 0 && uncertain.length === 0 ? [words.forced(missingFaces(seen, text))] : []),
  ];
}

/** By their centres where those are known, or else by their places, which mean nothing without a grip. */
function missingFaces({ reading, alternatives }: Seen, { scan: words }: CubeText): string {
  const { cube, uncertain, missing, unseenCentres } = reading;
  if (unseenCentres.length > 0) return words.byCentres(unseenCentres.map((colour) => COLOURS[colour]));
  const hasPlaces = alternatives.length === 1 && hasGrip(withBlanks(cube, uncertain));
  return hasPlaces ? words.byPlaces(missing) : words.byCount(missing.length);
}

export function mirrorDoubt(alternatives: readonly Alternative[]): PhotoDoubt {
  return {
    kind: "mirror",
    mayBeMirrored: new Set(alternatives.map(({ mirrored }) => mirrored)).size > 1,
    mayBeSwapped: alternatives.some(({ scheme }) => scheme === "swapped"),
  };
}

/** Whether the unseen faces leave more to ask than which reading is meant. */
function lacksFaces({ alternatives: [{ reading }] }: Seen): boolean {
  return reading.missing.length > 0 && reading.uncertain.length > 0;
}

/** Why a reading is not sure, in a sentence. */
export function doubtOf(seen: Seen, text: CubeText): string {
  const { candidates, uncertain, isJumbled } = seen.reading;
  if (isJumbled) return text.scan.jumbled;
  if (lacksFaces(seen)) return text.scan.missing(missingFaces(seen, text));
  if (seen.alternatives.length > 1) return text.doubts.mirror(mirrorDoubt(seen.alternatives));
  return candidates.length > 1 ? text.scan.severalFit(candidates.length) : text.scan.unsure(uncertain.length);
}

/** For a front that can't ask. */
export function cameraAdvice(seen: Seen, text: CubeText): string[] {
  return mirrorDoubt(seen.alternatives).mayBeMirrored && !lacksFaces(seen) ? [text.scan.sayIfMirrored] : [];
}

/** For a terminal, which can ask nothing: what to look at, and the command to go on with. */
export function doubtReport(seen: Seen, wanted: Wanted, text: CubeText): Report {
  const { cube, uncertain, missing, isJumbled } = seen.reading;
  const words = text.scan;
  const lead: Line[] = [
    { text: doubtOf(seen, text), style: "heading" },
    ...noteLines([...cameraAdvice(seen, text), ...pictureNotes(seen, text)]),
  ];
  const guessed = uncertain.filter((facelet) => cube.stickers[facelet] !== BLANK);
  const rest: Line[] = [
    { text: text.report.state, code: stateWithGaps(cube), name: "state" },
    { text: holdingOf(withBlanks(cube, uncertain), text) },
    ...when(missing.length > 0, { text: words.scanAgain }),
    ...stepsToTake(seen.reading, guessed, wanted, text),
  ];
  return {
    lines: [...lead, ...(isJumbled ? [{ text: words.retake }] : rest)],
    picture: pictureOfNet({ cube, doubts: guessed }, wanted.palette, text),
  };
}

function stepsToTake({ cube, candidates }: Reading, guessed: number[], wanted: Wanted, text: CubeText): Line[] {
  const words = text.scan;
  const canSolve = sizesFor(wanted.goal).includes(cube.size);
  if (canSolve && candidates.length > 1 && candidates.length <= MOST_LISTED) {
    return [{ text: words.pickOne }, ...candidates.map((each) => ({ text: "•", code: commandFor(each, wanted) }))];
  }
  const lookAt = (facelet: number): Line => {
    const { face, row, column } = spotOf(facelet, cube.size);
    return { text: words.lookAt(face, row, column, COLOURS[cube.stickers[facelet]]) };
  };
  return [
    ...guessed.slice(0, MOST_LISTED).map(lookAt),
    ...when(guessed.length > MOST_LISTED, { text: words.andMore(guessed.length - MOST_LISTED) }),
    ...when(canSolve, { text: words.goOn(cube.stickers.includes(BLANK)), code: commandFor(cube, wanted) }),
  ];
}

function commandFor(cube: Cube, { goal, method, colour, metric }: Wanted): string {
  const faces = stateWithGaps(cube).match(new RegExp(`.{${cube.size ** 2}}`, "g")) ?? [];
  return [
    `turnwise cube solve --state "${faces.join(" ")}"`,
    ...(goal === "solved" ? [] : [`--goal ${goal}`]),
    ...(method && sizesFor(goal, method).includes(cube.size) ? [`--method ${method}`] : []),
    ...(colour ? [`--colour ${colour}`] : []),
    ...(metric === "htm" ? [] : [`--metric ${metric}`]),
  ].join(" ");
}
