/** The stickers that an editor asks about, and what each answer settles. */

import { hasRoomForCandidates } from "../../../commands/cube/editor/draft.js";
import type { Doubts, Draft, Entry, Task } from "../../../commands/cube/ids/editor.js";
import { maxBy, range, ranked } from "../../core/collections.js";
import { fillForced } from "../assembly/typed.js";
import { BLANK, type Cube, splitBy, withBlanks } from "../model/cube.js";
import { type Regrip, regripped, regripsOf } from "../model/regrips.js";
import type { Face } from "../model/terms.js";
import type { Joined } from "../photo/joined.js";
import { heldBy, sharedLandmark, unsettledAmong } from "../photo/landmarks.js";
import { cubesOf } from "../photo/reading.js";
import { cubeIn, faceletsFrom, paint } from "./entry.js";

type Stickers = readonly number[];

/** How things stand after the answers so far. */
export interface Outlook {
  /** With all that is forced, and the guesses for the rest. */
  readonly cube: Cube;
  /** The answers, and all that the candidates which are left agree on. */
  readonly known: Cube;
  readonly open: readonly number[];
  /** Those of the open stickers that tell some candidates apart. */
  readonly telling: readonly number[];
  /** The candidates that are left. */
  readonly fitting: readonly Stickers[];
}

type Unsure = Pick<Joined, "cube" | "uncertain" | "candidates"> & Partial<Pick<Joined, "branches">>;

export function draftAsking({ cube, uncertain, candidates, branches = [] }: Unsure, task: Task): Draft {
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
  const doubts = lists.map(among).find((each) => hasRoomForCandidates({ entry, task, doubts: each })) ?? among([]);
  const outlook = outlookOf(entry, doubts);
  // Whole faces are easier to enter in order, and with nothing sure the user has to choose a front first.
  const isRanked = outlook.telling.length === 0 && !cube.stickers.includes(BLANK) && uncertain.length < stickers.length;
  return { entry: { ...entry, cursor: isRanked ? uncertain[0] : nextQuestion(outlook, "F") }, task, doubts };
}

/** The doubt of which of some cubes this is. They are held alike, so that one grip serves for the questions. */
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
  const before = earlier.doubts ? outlookOf(earlier.entry, earlier.doubts).known.stickers : stickers;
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
  return { ...draft, entry: { ...entry, cursor: nextQuestion(outlookOf(entry, draft.doubts), "F") } };
}

function agree(one: Uint8Array, other: ArrayLike<number>): boolean {
  return one.every((colour, at) => colour === BLANK || other[at] === BLANK || colour === other[at]);
}

export function outlookOf(entry: Entry, { guesses, candidates }: Doubts): Outlook {
  const { size, stickers } = cubeIn(entry);
  const fitting = candidates.filter((cube) => agree(stickers, cube));
  const [first = []] = fitting;
  const agreed = stickers.map((_, at) =>
    fitting.every((cube) => cube[at] === first[at]) ? (first[at] ?? BLANK) : BLANK,
  );
  const known = { size, stickers: stickers.map((colour, at) => (colour === BLANK ? agreed[at] : colour)) };
  const blanks = range(stickers.length).filter((at) => known.stickers[at] === BLANK);
  const telling = blanks.filter((at) => ruledOutBy(at, fitting) > 0);
  // The guesses are those of the likeliest candidate, and no use once that is ruled out for another.
  const hasGuesses = fitting.length === 0 || first === candidates[0];
  const guessAt = (at: number): number => (hasGuesses ? guesses[at] : undefined) ?? BLANK;
  if (telling.length > 0 || blanks.length === 0) {
    const likeliest = (at: number): number => (first[at] === BLANK ? guessAt(at) : first[at]);
    const shown = known.stickers.map((colour, at) => (colour === BLANK ? likeliest(at) : colour));
    return { cube: { size, stickers: shown }, known, open: blanks, telling, fitting };
  }

  // A sticker that was forced from the start is in doubt because the photo says otherwise, so it is still asked.
  const unanswered = known.stickers.map((colour, at) => (guesses[at] === undefined ? colour : agreed[at]));
  const [atFirst, now] = [unanswered, known.stickers].map((each) => fillForced({ size, stickers: each }).stickers);
  const open = blanks.filter((at) => now[at] === BLANK || atFirst[at] !== BLANK);
  const shown = now.map((colour, at) => (open.includes(at) ? guessAt(at) : colour));
  return { cube: { size, stickers: shown }, known, open, telling, fitting };
}

/** How many candidates a look at a sticker rules out, at least. One that is blank there survives any answer. */
function ruledOutBy(facelet: number, candidates: readonly Stickers[]): number {
  return splitBy(
    facelet,
    candidates.filter((cube) => cube[facelet] !== BLANK),
  );
}

/** The sticker whose answer leaves the fewest candidates at worst; with none, the next from this face on. */
export function nextQuestion({ cube, open, fitting }: Outlook, from: Face): number | undefined {
  const inOrder = faceletsFrom(cube.size, from).filter((facelet) => open.includes(facelet));
  return inOrder.length > 0 ? maxBy(inOrder, (facelet) => ruledOutBy(facelet, fitting)) : undefined;
}
