/** Input that can be read in more than one way. It gets a question, never a guess. */

/** Options as plain data. `null` takes away one that was given. */
export type PlainOptions = Readonly<Record<string, string | number | boolean | null>>;

/** Why input is ambiguous. Each puzzle adds its own cases here, as a union with a `kind`. */
// biome-ignore lint/suspicious/noEmptyInterface: the puzzles fill it in.
export interface DoubtsByPart {}

/** What each reading takes the input to mean. The puzzles add to it in the same way. */
// biome-ignore lint/suspicious/noEmptyInterface: the puzzles fill it in.
export interface MeaningsByPart {}

export type Doubt = DoubtsByPart[keyof DoubtsByPart];
export type Meaning = MeaningsByPart[keyof MeaningsByPart];

export interface Reading {
  /** Merged over the call's own, these give this reading and no question. */
  readonly options: PlainOptions;
  readonly meaning: Meaning;
}

/** A row holds five buttons, and one of them is "None of these". */
export const MOST_READINGS = 4;

/** A reading in words: a few for its button, and a sentence that tells it from the others. */
export type ReadingWords = readonly [label: string, sentence: string];
