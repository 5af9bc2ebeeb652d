/** Every way to read a text of moves, each as a text that can be read in only that way. */

import { distinctBy } from "../../core/collections.js";
import { ifReadable, type TurnwiseError } from "../../core/problem.js";
import { formatMoves, type Move } from "../model/move.js";
import type { Choice } from "../model/questions.js";
import { refusal } from "./cursor.js";
import { doubtsAbout } from "./doubts.js";
import { edited, type Fork } from "./forks.js";
import { type Algorithm, parse } from "./parse.js";
import { typosIn } from "./typos.js";

export interface Spelling {
  readonly algorithm: Algorithm;
  readonly choices: readonly Choice[];
  /** It is what the parser makes of the text as it was typed. */
  readonly isLiteral: boolean;
  /** 0 for the likeliest. It grows by one for each likelier way that was not taken. */
  readonly rank: number;
}

export interface Spellings {
  /** The first fork, which a question points at. */
  readonly fork?: Fork;
  readonly all: readonly Spelling[];
}

interface Setting {
  /** Undefined unless an option, a link or a label states it. */
  readonly size: number | undefined;
  readonly isSolution: boolean;
}

/** Up to this many forks of a kind are decided separately. More are their writer's habit, and all go the same way. */
const MOST_APART = 2;
/** Each step down a fork reads the whole text again, and one fork may open another. */
const MOST_STEPS = { inShortText: 32, inLongText: 6 };
const LONG_TEXT = 1000;
/** A text with more forks is refused, since no question could show the readings apart. */
const MOST_FORKS = 20;

/** Throws where the text has no reading. */
export function spellingsOf(typed: string, setting: Setting): Spellings {
  const text = typed.replaceAll("`", "'").trim();
  const start = inspect(text, setting);
  if (start.forks.length === 0) return { all: [{ algorithm: start.algorithm as Algorithm, ...AS_TYPED }] };

  let steps = text.length > LONG_TEXT ? MOST_STEPS.inLongText : MOST_STEPS.inShortText;
  const all: Spelling[] = [];
  let refused: string | undefined;
  const follow = (from: string, { forks, algorithm }: Inspection, way: Omit<Spelling, "algorithm">): void => {
    if (algorithm && forks.length === 0) all.push({ ...way, algorithm });
    if (forks.length === 0) return;
    const alike = forks.filter(({ doubt }) => doubt.kind === forks[0].doubt.kind);
    const together = alike.length > MOST_APART ? alike : [forks[0]];
    for (const index of forks[0].ways.keys()) {
      if (steps-- <= 0) return;
      const ways = together.map((fork) => fork.ways[Math.min(index, fork.ways.length - 1)]);
      const next = edited(
        from,
        ways.flatMap(({ edits }) => edits),
      );
      const seen = ifReadable(() => inspect(next, setting));
      const choices = [...way.choices, ...ways.slice(0, MOST_APART + 1).map(({ choice }) => choice)];
      const isLiteral = way.isLiteral && ways.every((each) => each.isLiteral);
      const made = { choices: distinctBy(choices, (choice) => JSON.stringify(choice)), isLiteral };
      if (!seen) refused ??= next;
      else follow(next, seen, { ...made, rank: way.rank + index });
    }
  };
  follow(text, start, AS_TYPED);
  // If only one way can be read, taking it would be a guess. Reading a refused way again throws its refusal.
  if (all.length < 2 && refused !== undefined) inspect(refused, setting);
  if (all.length < (steps < 0 ? 2 : 1)) throw unclear(text, start.forks[0]);
  return { fork: start.forks[0], all };
}

const AS_TYPED = { choices: [], isLiteral: true, rank: 0 };

interface Inspection {
  readonly forks: readonly Fork[];
  /** Absent while a scramble has typos, which may not parse. */
  readonly algorithm?: Algorithm;
}

function inspect(text: string, { size, isSolution }: Setting): Inspection {
  // A solution's typos are left to the check, which finds the wrong move and marks it.
  const typos = isSolution ? [] : typosIn(text, size);
  if (typos.length > 0) return { forks: typos };
  const algorithm = parse(text);
  const forks = doubtsAbout(algorithm, size, isSolution);
  if (forks.length > MOST_FORKS) throw unclear(text, forks[0]);
  return { forks, algorithm };
}

function unclear(text: string, { at }: Fork): TurnwiseError {
  return refusal(text, { reason: "unclear", at, found: text[at] });
}

/** Moves that are known exactly, as a text that gets no question. */
export function spellOut(moves: readonly Move[], size: number): string {
  const plain = formatMoves(moves);
  if (ifReadable(() => inspect(plain, { size, isSolution: false }))?.forks.length === 0) return plain;
  return plain.replace(/(?<!\S)(?![URFDLB][2']?(?!\S))\S+/g, "($&)");
}
