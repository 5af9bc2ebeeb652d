/** The stickers that an editor asks about, and what each answer settles. */

import { maxBy, range, ranked } from "../../core/collections.js";
import { fillForced } from "../assembly/typed.js";
import { BLANK, type Cube, splitBy, withBlanks } from "../model/cube.js";
import { type Regrip, regripped, regripsOf } from "../model/regrips.js";
import type { Face } from "../model/terms.js";
import type { Joined } from "../photo/align.js";
import { heldBy, sharedLandmark, unsettledAmong } from "../photo/align.js";
import { cubesOf } from "../photo/reading.js";
import type { Doubts, Draft, Entry, Task } from "./draft.js";
import { cubeIn, faceletsFrom, paint } from "./entry.js";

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
