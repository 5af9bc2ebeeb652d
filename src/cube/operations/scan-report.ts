/** What there is to say about a cube's pictures, and about a reading that is not sure. */

import { distinctBy } from "../../core/collections.js";
import { type Line, noteLines, type Report, when } from "../../core/report.js";
import { coreText, explainEach } from "../../core/text.js";
import { BLANK, type Cube, centreIndex, withBlanks } from "../model/cube.js";
import { faceletsOf } from "../model/geometry.js";
import { COLOURS, type Palette } from "../model/terms.js";
import type { Reading } from "../photo/reading.js";
import { COLOUR_LETTERS } from "../stickers/letters.js";
import { COLOUR_ORDER } from "../stickers/order.js";
import { formatState } from "../stickers/state.js";
import { cubeProblems } from "../text/explain.js";
import type { CubeText } from "../text/index.js";
import type { Seen } from "./photos.js";
import { hasGrip, holdingOf, pictureOfNet } from "./report-parts.js";

const MOST_LISTED = 6;

/** Its colours, with `?` for a blank. */
export function stateWithGaps(cube: Cube): string {
  return formatState(cube, { letters: `${COLOUR_LETTERS}?`, order: COLOUR_ORDER });
}

export function failureNotes({ failures }: Seen, { language }: CubeText): string[] {
  return explainEach(cubeProblems(language), failures, language);
}

export function pictureNotes(seen: Seen, text: CubeText): string[] {
  const { reading, numbers } = seen;
  const { repeats, misfits, scheme, isJumbled, missing, uncertain } = reading;
  const words = text.scan;
  const unfit = misfits.flatMap((view) => numbers[view] ?? []);
  return [
    ...failureNotes(seen, text),
    ...(unfit.length > 0 ? [coreText(text.language).inPictures(unfit, words.misfit)] : []),
    ...distinctBy(repeats, ([, later]) => later).flatMap((pair) => {
      const [first, second] = pair.flatMap((view) => numbers[view] ?? []);
      if (second) return words.repeat(first, second);
      // A second try at a face that was unclear is no mistake.
      return first && missing.length > 0 ? words.seenBefore(first) : [];
    }),
    ...(scheme === "standard" || isJumbled ? [] : [words.schemes[scheme]]),
    ...(missing.length > 0 && uncertain.length === 0 ? [words.forced(missingFaces(reading, text))] : []),
  ];
}

/** By their centres where those are known, or else by their places, which mean nothing without a grip. */
function missingFaces({ cube, uncertain, missing }: Reading, { scan: words }: CubeText): string {
  const known = withBlanks(cube, uncertain);
  const { size, stickers } = known;
  const centres = missing.map((face) => COLOURS[stickers[centreIndex(size, face)]]);
  if (size % 2 === 1 && centres.every(Boolean)) return words.byCentres(centres);
  return hasGrip(known) ? words.byPlaces(missing) : words.byCount(missing.length);
}

/** Why a reading is not sure, in a sentence. */
export function doubtOf(reading: Reading, text: CubeText): string {
  const { missing, candidates, uncertain, isJumbled } = reading;
  if (isJumbled) return text.scan.jumbled;
  if (missing.length > 0) return text.scan.missing(missingFaces(reading, text));
  return candidates.length > 1 ? text.scan.severalFit(candidates.length) : text.scan.unsure(uncertain.length);
}

/** For a terminal, which can ask nothing: what to look at, and the command to go on with. */
export function doubtReport(seen: Seen, palette: Palette, text: CubeText): Report {
  const { cube, uncertain, candidates, missing } = seen.reading;
  const words = text.scan;
  const command = (each: Cube): string => {
    const faces = stateWithGaps(each).match(new RegExp(`.{${cube.size ** 2}}`, "g")) ?? [];
    return `turnwise cube solve --state "${faces.join(" ")}"`;
  };
  const lookAt = (facelet: number): Line => {
    const { face, row, column } = faceletsOf(cube.size)[facelet];
    return { text: words.lookAt(face, row + 1, column + 1, COLOURS[cube.stickers[facelet]]) };
  };
  const guessed = uncertain.filter((facelet) => cube.stickers[facelet] !== BLANK);
  const checks: Line[] = [
    ...guessed.slice(0, MOST_LISTED).map(lookAt),
    ...when(guessed.length > MOST_LISTED, { text: words.andMore(guessed.length - MOST_LISTED) }),
    { text: words.goOn(cube.stickers.includes(BLANK)), code: command(cube) },
  ];
  const choices: Line[] = [{ text: words.pickOne }, ...candidates.map((each) => ({ text: "•", code: command(each) }))];
  return {
    lines: [
      { text: doubtOf(seen.reading, text), style: "heading" },
      ...noteLines(pictureNotes(seen, text)),
      { text: text.report.state, code: stateWithGaps(cube), name: "state" },
      { text: holdingOf(withBlanks(cube, uncertain), text) },
      ...when(missing.length > 0, { text: words.scanAgain }),
      ...(candidates.length > 1 && candidates.length <= MOST_LISTED ? choices : checks),
    ],
    picture: pictureOfNet({ cube, doubts: guessed }, palette, text),
  };
}
