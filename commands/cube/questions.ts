/** The stickers that an editor asks about, and what each answer settles. */

import { isDeepStrictEqual } from "node:util";
import { maxBy, range, ranked } from "../../src/core/collections.js";
import { fillForced, hasRealPieces } from "../../src/cube/assembly/typed.js";
import { BLANK, type Cube, gripOf, splitBy, withBlanks } from "../../src/cube/model/cube.js";
import { regripped, regripsOf } from "../../src/cube/model/regrips.js";
import type { Face } from "../../src/cube/model/terms.js";
import type { Reading } from "../../src/cube/photo/reading.js";
import { type Doubts, type Draft, type Entry, MOST_CANDIDATES, type Task } from "./controls.js";
import { cubeIn, faceletsFrom, paint, undo } from "./entry.js";

/** How things stand after the answers so far. */
export interface Outlook {
  /** With all that is forced, and the guesses for the rest. */
  readonly cube: Cube;
  readonly open: readonly number[];
  /** The candidates that are left. */
  readonly fitting: readonly (readonly number[])[];
}

type Unsure = Pick<Reading, "cube" | "uncertain" | "candidates"> & Partial<Pick<Reading, "scheme">>;

export function draftAsking({ cube, uncertain, candidates, scheme }: Unsure, task: Task): Draft {
  const stickers = [...withBlanks(cube, uncertain).stickers];
  const entry = { stickers, cursor: undefined, correcting: false, checked: false, history: [] };
  const doubts = {
    guesses: [...cube.stickers].map((guess, facelet) => (uncertain.includes(facelet) ? guess : undefined)),
    candidates: candidates.length > MOST_CANDIDATES ? [] : candidates.map((candidate) => [...candidate.stickers]),
    isMirrored: scheme === "mirrored",
  };
  const outlook = outlookOf(entry, doubts);
  // Whole faces are easier to enter in order, and with nothing sure the user has to choose a front first.
  const isTelling =
    outlook.fitting.length === 0 && !cube.stickers.includes(BLANK) && uncertain.length < stickers.length;
  return { entry: { ...entry, cursor: isTelling ? uncertain[0] : nextQuestion(outlook, "F") }, task, doubts };
}

/** The doubt of which of some cubes this is. They are held alike, so that one grip serves for the questions. */
export function amongCubes(cubes: readonly Cube[]): Unsure {
  const [cube] = cubes;
  const { size, stickers } = cube;
  const isHeldAlike = (other: Cube): boolean => isDeepStrictEqual(gripOf(other), gripOf(cube));
  const candidates = cubes.map(
    (other) =>
      regripsOf(size)
        .map((regrip) => ({ size, stickers: regripped(other.stickers, regrip) }))
        .find(isHeldAlike) ?? other,
  );
  const uncertain = range(stickers.length).filter((at) =>
    candidates.some((other) => other.stickers[at] !== stickers[at]),
  );
  return { cube, uncertain, candidates };
}

/**
 * A new draft with the answers of an earlier one, which may have held the cube another way. Undefined where there are
 * none to add, or where no one way makes the two agree.
 */
export function withAnswersOf(earlier: Draft, draft: Draft): Draft | undefined {
  const { size, stickers: known } = cubeIn(draft.entry);
  const { stickers, history } = earlier.entry;
  const agreeing = regripsOf(size).filter((regrip) =>
    stickers.every((colour, at) => colour === BLANK || [BLANK, colour].includes(known[regrip[at]])),
  );
  if (agreeing.length !== 1 || !draft.doubts) return undefined;
  const [regrip] = agreeing;
  const isAnswer = (at: number): boolean => stickers[at] !== BLANK && earlier.doubts?.guesses[at] !== undefined;
  const kept = range(stickers.length).filter((at) => isAnswer(at) && known[regrip[at]] === BLANK);
  if (kept.length === 0) return undefined;
  const inOrder = ranked(kept, (at) => -history.findLastIndex(({ facelet }) => facelet === at));
  const entry = inOrder.reduce((sofar, at) => paint(sofar, regrip[at], stickers[at]), draft.entry);
  return { ...draft, entry: { ...entry, cursor: nextQuestion(outlookOf(entry, draft.doubts), "F") } };
}

export function outlookOf(entry: Entry, { guesses, candidates }: Doubts): Outlook {
  const { size, stickers } = cubeIn(entry);
  const blanks = range(stickers.length).filter((at) => stickers[at] === BLANK);
  const fitting = candidates.filter((cube) => stickers.every((colour, at) => colour === BLANK || colour === cube[at]));
  if (fitting.length > 0) {
    const open = blanks.filter((at) => fitting.some((cube) => cube[at] !== fitting[0][at]));
    return { cube: { size, stickers: Uint8Array.from(fitting[0]) }, open, fitting };
  }

  // A sticker that was forced from the start is in doubt because the photo says otherwise, so it is still asked.
  const unanswered = stickers.map((colour, at) => (guesses[at] === undefined ? colour : BLANK));
  const [atFirst, now] = [unanswered, stickers].map((known) => fillForced({ size, stickers: known }).stickers);
  const open = blanks.filter((at) => now[at] === BLANK || atFirst[at] !== BLANK);
  const shown = now.map((colour, at) => (open.includes(at) ? (guesses[at] ?? BLANK) : colour));
  return { cube: { size, stickers: shown }, open, fitting };
}

/** Whether the latest answer made a piece that no cube has, or one that this cube has elsewhere. */
export function isLatestAmiss(entry: Entry): boolean {
  return entry.history.length > 0 && !hasRealPieces(cubeIn(entry)) && hasRealPieces(cubeIn(undo(entry)));
}

/** The sticker whose answer leaves the fewest candidates at worst; with none, the next from this face on. */
export function nextQuestion({ cube, open, fitting }: Outlook, from: Face): number | undefined {
  const inOrder = faceletsFrom(cube.size, from).filter((facelet) => open.includes(facelet));
  return inOrder.length > 0 ? maxBy(inOrder, (facelet) => splitBy(facelet, fitting)) : undefined;
}
