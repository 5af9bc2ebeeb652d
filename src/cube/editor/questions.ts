/** The stickers that an editor asks about, what each answer settles, and how it is undone. */

import { maxBy, range, ranked } from "../../core/collections.js";
import { COMMON_SCHEMES } from "../assembly/schemes.js";
import { fillForced, hasRealPieces } from "../assembly/typed.js";
import { BLANK, type Cube, faceOf, splitBy, withBlanks } from "../model/cube.js";
import { isReal } from "../model/orbits.js";
import { type Regrip, regripped, regripsOf } from "../model/regrips.js";
import type { Face } from "../model/terms.js";
import { heldBy, type Joined, sharedLandmark, unsettledAmong } from "../photo/align.js";
import { cubesOf } from "../photo/reading.js";
import { type Doubts, type Draft, type Entry, openDoubts, type Task } from "./draft.js";
import {
  atOverview,
  cubeIn,
  cursorFace,
  entryOf,
  faceletsFrom,
  faceletsOn,
  MOST_UNDONE,
  paint,
  undo,
} from "./entry.js";

type Stickers = readonly number[];

/** What follows from the answers so far. */
export interface Deduction {
  /** The cube to show: every sticker that is known or forced, and guesses for the rest. */
  readonly cube: Cube;
  /** The answers, and all that the candidates which are left agree on. */
  readonly known: Cube;
  /** The stickers that are still to be asked about. */
  readonly open: readonly number[];
  /** The open stickers whose colour would rule out some candidate. */
  readonly decisive: readonly number[];
  /** The candidates that are left. */
  readonly fitting: readonly Stickers[];
}

export type Unsure = Pick<Joined, "cube" | "uncertain" | "candidates"> & Partial<Pick<Joined, "branches">>;

/** A draft at its first question, with as much about the candidates as `fits` allows. */
export function firstQuestion(unsure: Unsure, task: Task, fits: (draft: Draft) => boolean): Draft {
  const { cube, uncertain, candidates, branches = [] } = unsure;
  const stickers = [...withBlanks(cube, uncertain).stickers];
  const entry = { stickers, cursor: undefined, correcting: false, checked: false, history: [] };
  const guesses = [...cube.stickers].map((guess, facelet) => (uncertain.includes(facelet) ? guess : undefined));
  const among = (cubes: readonly Cube[]): Doubts => ({
    guesses,
    candidates: cubes.map((candidate) => [...candidate.stickers]),
    isMirrored: false,
  });
  // Where the candidates are too many to carry, what each branch is sure of still tells the branches apart.
  const lists = [
    candidates.length > 0 ? candidates : branches.flatMap(cubesOf),
    branches.map((branch) => withBlanks(branch.cube, branch.uncertain)),
  ];
  const doubts = lists.map(among).find((each) => fits({ entry, task, doubts: each })) ?? among([]);
  const deduction = deduce(entry, doubts);
  // Whole faces are easier to enter in order, and with nothing sure the user has to choose a front first.
  const isRanked =
    deduction.decisive.length === 0 && !cube.stickers.includes(BLANK) && uncertain.length < stickers.length;
  return { entry: { ...entry, cursor: isRanked ? uncertain[0] : nextQuestion(deduction, "F") }, task, doubts };
}

/** Asks which of these cubes the user has. They are turned to one grip, so that the user need not turn theirs. */
export function amongCubes(cubes: readonly Cube[]): Unsure {
  const landmark = sharedLandmark(cubes);
  const candidates = cubes.map((cube) => heldBy(landmark, cube));
  return { cube: candidates[0], uncertain: unsettledAmong(candidates), candidates };
}

/**
 * A new draft with the answers of an earlier one, which may have held the cube another way. Undefined where there are
 * none to add, or where no one way makes the two agree.
 */
export function withAnswersOf(earlier: Draft, draft: Draft): Draft | undefined {
  const { size, stickers: known } = cubeIn(draft.entry);
  const { history } = earlier.entry;
  const { stickers } = cubeIn(earlier.entry);
  if (!draft.doubts) return undefined;
  const { candidates } = draft.doubts;
  const before = earlier.doubts ? deduce(earlier.entry, earlier.doubts).known.stickers : stickers;
  const fits = (regrip: Regrip): boolean => candidates.some((cube) => agree(regripped(before, regrip), cube));
  const possible = regripsOf(size).filter((regrip) => agree(regripped(stickers, regrip), known));
  // Readings that differ by a mirror share few stickers, so only the candidates can say how the cube was held.
  const agreeing = possible.length > 1 ? possible.filter(fits) : possible;
  if (agreeing.length !== 1) return undefined;
  const [regrip] = agreeing;
  const isAnswer = (at: number): boolean => stickers[at] !== BLANK && earlier.doubts?.guesses[at] !== undefined;
  const kept = range(stickers.length).filter((at) => isAnswer(at) && known[regrip[at]] === BLANK);
  if (kept.length === 0) return undefined;
  const inOrder = ranked(kept, (at) => -history.findLastIndex(({ facelet }) => facelet === at));
  const entry = inOrder.reduce((sofar, at) => paint(sofar, regrip[at], stickers[at]), draft.entry);
  return { ...draft, entry: { ...entry, cursor: nextQuestion(deduce(entry, draft.doubts), "F") } };
}

function agree(one: Uint8Array, other: ArrayLike<number>): boolean {
  return one.every((colour, at) => colour === BLANK || other[at] === BLANK || colour === other[at]);
}

export function deduce(entry: Entry, { guesses, candidates }: Doubts): Deduction {
  const { size, stickers } = cubeIn(entry);
  const fitting = candidates.filter((cube) => agree(stickers, cube));
  const [first = []] = fitting;
  const agreed = stickers.map((_, at) =>
    fitting.every((cube) => cube[at] === first[at]) ? (first[at] ?? BLANK) : BLANK,
  );
  const known = { size, stickers: stickers.map((colour, at) => (colour === BLANK ? agreed[at] : colour)) };
  const blanks = range(stickers.length).filter((at) => known.stickers[at] === BLANK);
  const decisive = blanks.filter((at) => ruledOutBy(at, fitting) > 0);
  // The guesses come from the likeliest candidate, so they are dropped once it is ruled out and another is left.
  const hasGuesses = fitting.length === 0 || first === candidates[0];
  const guessAt = (at: number): number => (hasGuesses ? guesses[at] : undefined) ?? BLANK;
  if (decisive.length > 0 || blanks.length === 0) {
    const likeliest = (at: number): number => (first[at] === BLANK ? guessAt(at) : first[at]);
    const shown = known.stickers.map((colour, at) => (colour === BLANK ? likeliest(at) : colour));
    return { cube: { size, stickers: shown }, known, open: blanks, decisive, fitting };
  }

  // A sticker that was forced from the start is in doubt because the photo says otherwise, so it is still asked.
  const unanswered = known.stickers.map((colour, at) => (guesses[at] === undefined ? colour : agreed[at]));
  const [atFirst, now] = [unanswered, known.stickers].map((each) => fillForced({ size, stickers: each }).stickers);
  const open = blanks.filter((at) => now[at] === BLANK || atFirst[at] !== BLANK);
  const shown = now.map((colour, at) => (open.includes(at) ? guessAt(at) : colour));
  return { cube: { size, stickers: shown }, known, open, decisive, fitting };
}

/** How many candidates a look at a sticker rules out, at least. One that is blank there survives any answer. */
function ruledOutBy(facelet: number, candidates: readonly Stickers[]): number {
  return splitBy(
    facelet,
    candidates.filter((cube) => cube[facelet] !== BLANK),
  );
}

/** The sticker whose answer leaves the fewest candidates at worst. Ties go to the first, counting from this face. */
export function nextQuestion({ cube, open, fitting }: Deduction, from: Face): number | undefined {
  const inOrder = faceletsFrom(cube.size, from).filter((facelet) => open.includes(facelet));
  return inOrder.length > 0 ? maxBy(inOrder, (facelet) => ruledOutBy(facelet, fitting)) : undefined;
}

/** Whether the latest answer fits no real cube. The cursor then stays until the answer is changed or repeated. */
export function isChallenged(entry: Entry, doubts: Doubts): boolean {
  const latest = entry.history.at(-1);
  if (!latest || latest.facelet !== entry.cursor || latest.was === entry.stickers[latest.facelet]) return false;
  const [before, after] = [undo(entry), entry].map((each) => deduce(each, doubts));
  if (after.fitting.length < before.fitting.length) return after.fitting.length === 0;
  const scheme = COMMON_SCHEMES.find(({ colours }) => hasRealPieces(before.known, colours));
  if (!scheme) return false;
  return after.open.length === 0 ? !isReal(after.cube) : !hasRealPieces(after.known, scheme.colours);
}

/** Paints the cursor's sticker, without moving on. A challenged answer is undone first, unless it is repeated. */
export function withAnswer(entry: Entry, doubts: Doubts, colour: number): Entry {
  const { cursor } = entry;
  if (cursor === undefined) return entry;
  const replaces = colour !== entry.stickers[cursor] && isChallenged(entry, doubts);
  return { ...paint(replaces ? undo(entry) : entry, cursor, colour), correcting: false };
}

/** The guesses that may be accepted at once: those of the face that is drawn large, the cursor's first. */
export function acceptable(entry: Entry, { cube, open, decisive }: Deduction): number[] {
  const face = cursorFace(entry);
  const guessed = face ? faceletsOn(cube.size, face).filter((facelet) => open.includes(facelet)) : [];
  const isOffered = open.length > 1 && decisive.length === 0 && guessed.every((at) => cube.stickers[at] !== BLANK);
  return isOffered ? guessed.sort((a, b) => Number(b === entry.cursor) - Number(a === entry.cursor)) : [];
}

export function withFaceAccepted(entry: Entry, doubts: Doubts): Entry {
  const deduction = deduce(entry, doubts);
  const guessed = acceptable(entry, deduction);
  return [...guessed, ...guessed.slice(0, 1)].reduce(
    (sofar, at) => paint(sofar, at, deduction.cube.stickers[at]),
    entry,
  );
}

/** A draft that shows why the cube that its answers made is impossible. The answers and doubts stay, for Undo. */
export function diagnosed(cube: Cube, draft: Draft): Draft {
  const doubts = draft.entry.history.length > 0 ? openDoubts(draft) : undefined;
  const entry = { ...entryOf(cube), history: doubts ? draft.entry.history : [] };
  return { entry: atOverview(entry), task: draft.task, doubts };
}

export function withoutLatestAnswer(entry: Entry, { guesses }: Doubts): Entry {
  const steps = entry.history.slice(-lengthOfLatestStep(entry));
  const undone = steps.reduce(undo, entry);
  if (!entry.checked || steps.at(0)?.was !== BLANK) return undone;
  // Going back from the diagnosis reopens the stickers that the answers forced. Those can't be told from answers once
  // the history has overflowed.
  const wasForced = (at: number): boolean =>
    guesses[at] !== undefined &&
    entry.history.length < MOST_UNDONE &&
    !entry.history.some(({ facelet }) => facelet === at);
  const stickers = undone.stickers.map((colour, at) => (wasForced(at) ? BLANK : colour));
  return { ...undone, stickers, checked: false };
}

/**
 * Accepting a face, or confirming a challenged answer, ends by painting the step's first sticker again. That marks the
 * step in the history, so that one Undo takes back all of it.
 */
function lengthOfLatestStep(entry: Entry): number {
  const { size } = cubeIn(entry);
  const [latest, ...earlier] = entry.history.toReversed();
  if (!latest || latest.was !== entry.stickers[latest.facelet]) return 1;
  const step = earlier.slice(0, earlier.findIndex(({ facelet }) => facelet === latest.facelet) + 1);
  const isOneFace = step.every(({ facelet }) => faceOf(facelet, size) === faceOf(latest.facelet, size));
  return isOneFace ? step.length + 1 : 1;
}
