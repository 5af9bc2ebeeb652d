import { distinctBy } from "../../core/collections.js";
import { TurnwiseError } from "../../core/problem.js";
import { plainText, withoutMarkdown } from "../../core/typed-text.js";
import type { Move } from "../model/move.js";
import type { Note } from "../model/notes.js";
import { DEFAULT_SIZE } from "../model/terms.js";
import { expand, notesOn } from "./expand.js";
import { inferSize, sizeByDepth } from "./infer-size.js";
import { type Link, readLink } from "./links.js";
import { type Algorithm, parseAlgorithm } from "./parse.js";
import { unwrap } from "./wrapping.js";

function parse(text: string): Algorithm {
  return parseAlgorithm(text.replaceAll("`", "'").trim());
}

/** Moves known to be for a cube of this size. */
export function parseMoves(text: string, size = 3): Move[] {
  return expand(parse(plainText(text)), size);
}

/** Which part of a link a text stands for. Other text is simply its moves. */
export type LinkPart = "everything" | "scramble" | "solution";

export interface ReadMoves {
  readonly size: number;
  /** Nothing stated the size: it was inferred, or is the default. */
  readonly sizeAssumed: boolean;
  /** One list for each text. */
  readonly sequences: Move[][];
  readonly notes: Note[];
}

/** Reads texts as people type or paste them, for one cube, whose size may have to come from the moves. */
export function readMoves(
  texts: readonly (readonly [string, LinkPart])[],
  givenSize: number | undefined,
  defaultSize = DEFAULT_SIZE,
): ReadMoves {
  const notes: Note[] = [];
  let statedSize = givenSize;
  const algorithms = texts.map(([text, part]) => {
    const bare = withoutMarkdown(plainText(text));
    const link = readLink(bare);
    const { moves, size } = link ? { moves: plainText(partOf(link, part)), size: link.size } : unwrap(bare);
    statedSize ??= size;
    if (size && statedSize && statedSize !== size)
      throw new TurnwiseError({ code: "size-mismatch", given: statedSize, found: size });
    if (part === "scramble" && texts.length === 1 && link?.setup && link.moves) notes.push({ code: "link-setup-only" });
    return parse(moves);
  });

  // A solution is long and has wide turns on any cube, so the scramble is asked first, and only its length counts.
  const inferred = statedSize
    ? undefined
    : algorithms
        .map(({ written }, index) => (texts[index][1] === "solution" ? sizeByDepth : inferSize)(written))
        .find(Boolean);
  const size = statedSize ?? inferred ?? defaultSize;
  if (inferred) notes.push({ code: "size-assumed", size });
  const sequences = algorithms.map((algorithm) => expand(algorithm, size));
  notes.push(...algorithms.flatMap((algorithm) => notesOn(algorithm, size)));
  return { size, sizeAssumed: !statedSize, sequences, notes: distinctBy(notes, ({ code }) => code) };
}

function partOf({ setup, moves }: Link, part: LinkPart): string {
  if (part === "everything") return `${setup}\n${moves}`;
  return part === "solution" ? moves : setup || moves;
}

/** Whether the text is a link that holds both a scramble and its solution. */
export function isReconstructionLink(text: string): boolean {
  const link = readLink(withoutMarkdown(plainText(text)));
  return Boolean(link?.setup && link.moves);
}
