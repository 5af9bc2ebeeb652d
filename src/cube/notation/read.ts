/** Reads moves by one rule: take the only reading, or the only one that the cube confirms, or else ask. */

import { distinctBy, ranked, sum } from "../../core/collections.js";
import { ifReadable, TurnwiseError } from "../../core/problem.js";
import { MOST_READINGS, type PlainOptions, type Reading } from "../../core/readings.js";
import { placeIn, plainText } from "../../core/typed-text.js";
import type { Cube } from "../model/cube.js";
import { formatMoves, type Move } from "../model/move.js";
import type { Note } from "../model/notes.js";
import type { Choice } from "../model/questions.js";
import { DEFAULT_SIZE, LARGEST_SIZE } from "../model/terms.js";
import { type Candidate, candidateFor, notesOn, rareReadings, type Sizes, sizesFor } from "./candidates.js";
import { MOST_TRIED, PROOF, proofOf } from "./evidence.js";
import { effectOf, expand } from "./expand.js";
import type { Fork } from "./forks.js";
import { refuseLookalike } from "./other-puzzles.js";
import { parse } from "./parse.js";
import { inUsualMarks, type LinkPart, type Source, sourceOf } from "./sources.js";
import { type Spelling, type Spellings, spellingsOf } from "./spellings.js";

/** Moves known to be for a cube of this size, and to be meant as they are written. */
export function parseMoves(text: string, size = 3): Move[] {
  return expand(parse(inUsualMarks(plainText(text))), size);
}

/** The moves that a text spells, with no question about what it means. Throws where it is no moves. */
export function movesAsTyped(text: string): Move[] {
  return expand(parse(sourceOf(text, "everything").moves), LARGEST_SIZE);
}

/** The moves of a text or a link as the bot would write them, if they can be read. */
export function spelledOut(text: string, part: "scramble" | "everything"): string | undefined {
  return ifReadable(() => formatMoves(readMoves([[text, part]], undefined).sequences[0]));
}

export interface ReadMoves {
  readonly size: number;
  /** Nothing stated the size: it was inferred, or is the default. */
  readonly sizeAssumed: boolean;
  /** One list for each text. */
  readonly sequences: Move[][];
  /** What each text does to a cube. */
  readonly effects: ((cube: Cube) => Cube)[];
  /** Each text as it was read, without what was around its moves. */
  readonly bareTexts: string[];
  readonly notes: Note[];
}

/** Trying more would be slow, and a question shows far fewer. */
const MOST_COMBINED = 16;

/** Reads some moves, or a scramble and its solution, for one cube, whose size may have to come from the moves. */
export function readMoves(
  texts: readonly (readonly [string, LinkPart])[],
  givenSize: number | undefined,
  defaultSize = DEFAULT_SIZE,
): ReadMoves {
  const parts = texts.map(([, part]) => part);
  const sources = texts.map(([text, part]) => sourceOf(text, part));
  const statedSize = sizeStatedBy(sources, givenSize);
  if (!statedSize) refuseLookalike(sources[0].moves);
  const spellings = sources.map(({ moves }, index) =>
    spellingsOf(moves, { size: statedSize, isSolution: parts[index] === "solution" }),
  );
  const sizesOf = (some: readonly Spelling[]): Sizes =>
    statedSize
      ? { sizes: [statedSize] }
      : sizesFor(
          some.map(({ algorithm }) => algorithm),
          defaultSize,
        );

  const candidates = candidatesAmong(spellings, sizesOf);
  const left = proved(candidates, spellings, !statedSize);
  if (left.length > 1) throw question(left, { sources, parts, spellings, sizesOf });

  const [chosen] = left;
  const { size, sequences } = chosen;
  // Where the chosen reading is the literal one, the reply shows the text as typed, without the edits.
  const algorithms = chosen.algorithms.map((algorithm, index) => {
    const spelling = chosen.spellings[index];
    const isAsTyped = spelling.isLiteral && spelling.choices.length > 0 && algorithm === spelling.algorithm;
    return isAsTyped ? parse(sources[index].moves) : algorithm;
  });
  const { link } = sources[0];
  const leavesSolution = parts.join() === "scramble" && link?.setup && link.moves;
  return {
    size,
    sizeAssumed: !statedSize,
    sequences,
    effects: chosen.algorithms.map((algorithm, index) => effectOf(algorithm, sequences[index], size)),
    bareTexts: algorithms.map(({ text }) => text),
    notes: [
      ...(leavesSolution ? [{ code: "link-setup-only" } as const] : []),
      ...(statedSize || size === defaultSize ? [] : [{ code: "size-assumed", size } as const]),
      ...notesOn(chosen),
    ],
  };
}

function sizeStatedBy(sources: readonly Source[], given: number | undefined): number | undefined {
  const [stated, ...others] = [given, ...sources.map(({ size }) => size)].filter((size) => size !== undefined);
  const found = others.find((size) => size !== stated);
  if (found) throw new TurnwiseError({ code: "size-mismatch", given: stated, found });
  return stated;
}

function areLong(spellings: readonly Spellings[]): boolean {
  return spellings.some(({ all }) => all[0].algorithm.length > MOST_TRIED);
}

/** The likeliest first. If all but one are refused, the refusal is thrown: taking the last one would be a guess. */
function candidatesAmong(spellings: readonly Spellings[], sizesOf: (some: readonly Spelling[]) => Sizes): Candidate[] {
  const combined = spellings.reduce<Spelling[][]>(
    (before, { all }) => before.flatMap((some) => all.map((spelling) => [...some, spelling])),
    [[]],
  );
  const sized = combined.flatMap((some) =>
    sizesOf(some).sizes.map((size, place) => ({ some, size, rank: place + sum(some.map(({ rank }) => rank)) })),
  );
  if (sized.length === 1) return [candidateFor(sized[0].some, sized[0].size)];

  const isLong = areLong(spellings);
  const tried = ranked(sized, ({ rank }) => -rank).slice(0, isLong ? 2 : MOST_COMBINED);
  const read = tried.map(({ some, size }) => ifReadable(() => candidateFor(some, size)));
  const readable = read.filter((candidate) => candidate !== undefined);
  const distinct = isLong
    ? readable
    : distinctBy(readable, ({ size, sequences }) => `${size}${sequences.map(formatMoves)}`);
  const refused = tried.find((_, index) => !read[index]);
  return refused && distinct.length < 2 ? [candidateFor(refused.some, refused.size)] : distinct;
}

/** The candidate that solves the scramble or is a known case, if one does. Otherwise those to ask about. */
function proved(
  candidates: readonly Candidate[],
  spellings: readonly Spellings[],
  isSizeAssumed: boolean,
): readonly Candidate[] {
  const isCheck = spellings.length > 1;
  const isLong = areLong(spellings);
  const rare = isLong ? [] : candidates.slice(0, MOST_READINGS).flatMap((each) => rareReadings(each, isSizeAssumed));
  if (candidates.length + rare.length === 1) return candidates;

  const proofs = new Map([...candidates, ...rare].map((each) => [each, proofOf(each.sequences, each.size)]));
  // With no scramble, a reading may end solved only because it drops or cancels moves, which proves nothing.
  const undoes = ({ spellings: [own] }: Candidate): boolean =>
    !isCheck && !own.isLiteral && own.choices.some(({ kind }) => kind === "spelling" || kind === "commutator");
  const proving = (proof: number): Candidate[] => [...proofs.keys()].filter((each) => proofs.get(each) === proof);
  // If lower case gives a parity both as wide turns and as slices, prefer slices, which leave the rest unchanged.
  const parities = ranked(proving(PROOF.parity), ({ choices }) =>
    Number(choices.some((each) => "as" in each && each.as === "inner")),
  );
  const certain = proving(PROOF.solved).find((each) => !undoes(each)) ?? parities.at(0);
  // One 2x2x2 in a few hundred shows a case by luck, so that proves neither its size nor a typo.
  const isKnown = (each: Candidate): boolean =>
    proofs.get(each) === PROOF.knownCase && !(isSizeAssumed && each.size === 2);
  const fitting = certain ? [certain] : candidates.filter(isKnown);
  // Nor does a case prove that a typo was corrected rightly, since any other turn of the top would give a case too.
  const isProof = ({ spellings: [own], size }: Candidate): boolean => own.isLiteral && size > 2;
  const isCorrected = !isCheck && spellings[0].fork?.doubt.kind === "typo" && !fitting.every(isProof);
  return fitting.length === 0 || isCorrected ? [...new Set([...fitting, ...candidates])] : fitting;
}

interface Asked {
  readonly sources: readonly Source[];
  readonly parts: readonly LinkPart[];
  readonly spellings: readonly Spellings[];
  readonly sizesOf: (some: readonly Spelling[]) => Sizes;
}

function question(candidates: readonly Candidate[], { sources, parts, spellings, sizesOf }: Asked): TurnwiseError {
  const areBothForked = spellings.filter(({ fork }) => fork).length > 1;
  const readingOf = ({ spellings: own, size }: Candidate): Reading => {
    const isSizeChosen = sizesOf(own).sizes.length > 1;
    const choices: Choice[] = [
      ...own.flatMap(({ choices }, index): Choice[] =>
        areBothForked ? [{ kind: "in", part: index === 0 ? "scramble" : "solution" }, ...choices] : [...choices],
      ),
      ...(isSizeChosen ? [{ kind: "size", size } as const] : []),
    ];
    // A reading replaces the text with bare moves, so it has to restate any size and the other half of a link.
    const isGivenAnew = (index: number): boolean => own[index].choices.length > 0;
    const losesLink = sources.some(({ link }, index) => link && isGivenAnew(index));
    const texts = own.flatMap(({ algorithm }, index) =>
      isGivenAnew(index) || losesLink ? [[parts[index] === "everything" ? "moves" : parts[index], algorithm.text]] : [],
    );
    const statesSize = isSizeChosen || sources.some((source) => source.size);
    const options: PlainOptions = { ...Object.fromEntries(texts), ...(statesSize && { size }) };
    return { options, meaning: { kind: "choices", choices } };
  };
  const forked = spellings.findIndex(({ fork }) => fork);
  const { doubt, text, at } =
    forked >= 0
      ? { ...(spellings[forked].fork as Fork), text: sources[forked].moves }
      : (sizesOf(candidates[0].spellings).cause as NonNullable<Sizes["cause"]>);
  const place = "found" in doubt ? placeIn(text, at) : undefined;
  return new TurnwiseError({ code: "ambiguous", doubt, readings: offered(candidates).map(readingOf), place });
}

/** What was typed stays on offer, however many corrections are likelier. */
function offered(candidates: readonly Candidate[]): Candidate[] {
  const literal = candidates.filter(({ spellings }) => spellings.every(({ isLiteral }) => isLiteral)).slice(0, 1);
  return [...new Set([...candidates.slice(0, MOST_READINGS - 1), ...literal, ...candidates])].slice(0, MOST_READINGS);
}
