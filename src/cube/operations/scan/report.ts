/** What there is to say about a cube's pictures, and about a reading that is not sure. */

import { distinctBy } from "../../../core/collections.js";
import { type Line, noteLines, type Report, when } from "../../../core/report.js";
import type { CubeText } from "../../../locales/index.js";
import { BLANK, type Cube, withBlanks } from "../../model/cube.js";
import { spotOf } from "../../model/diagnosis.js";
import type { EntryNote, UnseenFaces } from "../../model/notes.js";
import { COLOURS } from "../../model/terms.js";
import type { Alternative, PhotoDoubt, Reading } from "../../photo/reading.js";
import { sizesFor } from "../../solvers/table.js";
import { COLOUR_ORDER } from "../../stickers/layout.js";
import { COLOUR_LETTERS } from "../../stickers/letters.js";
import { formatState } from "../../stickers/state.js";
import { explainEntryNotes, explainUnseen } from "../../text/explain.js";
import { pictureOfNet } from "../../twisty.js";
import { hasGrip, holdingOf } from "../report-parts.js";
import type { Wanted } from "./answer.js";
import type { Seen } from "./photos.js";

const MOST_LISTED = 6;

/** A cube's colours, with `?` for a blank. */
export function stateWithGaps(cube: Cube): string {
  return formatState(cube, { letters: `${COLOUR_LETTERS}?`, order: COLOUR_ORDER });
}

export function pictureNotes(seen: Seen): EntryNote[] {
  const { reading, numbers, alternatives, failures } = seen;
  const { repeats, misfits, scheme, isJumbled, missing, uncertain } = reading;
  const pictures = misfits.flatMap((view) => numbers[view] ?? []);
  const notes: EntryNote[] = [];
  if (failures.length > 0) notes.push({ code: "unused-pictures", failures });
  if (pictures.length > 0) notes.push({ code: "misfits", pictures, isUnsure: uncertain.length > 0 });
  for (const pair of distinctBy(repeats, ([, later]) => later)) {
    const [first, second] = pair.flatMap((view) => numbers[view] ?? []);
    // A second try at a face that was unclear is no mistake.
    if (second || (first && missing.length > 0)) notes.push({ code: "repeat", first, second });
  }
  if (scheme !== "standard" && !isJumbled && alternatives.length === 1) notes.push({ code: "scheme", scheme });
  if (missing.length > 0 && uncertain.length === 0) notes.push({ code: "forced", unseen: unseenFaces(seen) });
  return notes;
}

/** By their centres where those are known, or else by their places, which mean nothing without a grip. */
function unseenFaces({ reading, alternatives }: Seen): UnseenFaces {
  const { cube, uncertain, missing, unseenCentres } = reading;
  if (unseenCentres.length > 0) return { centres: unseenCentres.map((colour) => COLOURS[colour]) };
  const hasPlaces = alternatives.length === 1 && hasGrip(withBlanks(cube, uncertain));
  return hasPlaces ? { places: missing } : { count: missing.length };
}

export function mirrorDoubt(alternatives: readonly Alternative[]): PhotoDoubt {
  return {
    kind: "mirror",
    mayBeMirrored: new Set(alternatives.map(({ mirrored }) => mirrored)).size > 1,
    mayBeSwapped: alternatives.some(({ scheme }) => scheme === "swapped"),
  };
}

/** Whether some faces are unseen, and the seen ones don't settle every sticker. */
function lacksFaces({ alternatives: [{ reading }] }: Seen): boolean {
  return reading.missing.length > 0 && reading.uncertain.length > 0;
}

/** Why a reading is not sure, in a sentence. */
export function doubtOf(seen: Seen, text: CubeText): string {
  const { candidates, uncertain, isJumbled } = seen.reading;
  if (isJumbled) return text.scan.jumbled;
  if (lacksFaces(seen)) return text.scan.missing(explainUnseen(unseenFaces(seen), text));
  if (seen.alternatives.length > 1) return text.doubts.mirror(mirrorDoubt(seen.alternatives));
  return candidates.length > 1 ? text.scan.severalFit(candidates.length) : text.scan.unsure(uncertain.length);
}

/** Tells the CLI and the library, which can't ask, to give `mirrored`. */
export function cameraAdvice(seen: Seen, text: CubeText): string[] {
  return mirrorDoubt(seen.alternatives).mayBeMirrored && !lacksFaces(seen) ? [text.scan.sayIfMirrored] : [];
}

/** For a terminal, which can ask nothing: what to look at, and the command to go on with. */
export function doubtReport(seen: Seen, wanted: Wanted, text: CubeText): Report {
  const { cube, uncertain, missing, isJumbled } = seen.reading;
  const words = text.scan;
  const lead: Line[] = [
    { text: doubtOf(seen, text), style: "heading" },
    ...noteLines([...cameraAdvice(seen, text), ...explainEntryNotes(pictureNotes(seen), text)]),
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
