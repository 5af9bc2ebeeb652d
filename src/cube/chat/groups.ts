import { sum } from "../../core/collections.js";
import type { Token } from "./tokens.js";

const OPENING = new Map([")(", "][", "}{"].map(([closing, opening]) => [closing, opening]));
const REPEAT = /(?:\d+| ?[*×^] ?\d+|[xX]\d+| x \d+(?![\d'])| \d{1,3}(?= ?(?:times|[次遍]|\n|$)))?'?/y;
const COUNT_BEFORE = /(?:\^|(?<![\w'])\d{1,5}[*×x]?)$/;

/** Brackets with nothing but moves in them become one token, with their repeat. Any others belong to the sentence. */
export function withGroups(tokens: readonly Token[], text: string): Token[] {
  const kept: Token[] = [];
  /** Where in `kept` the open brackets are, and the last token that no group may hold. */
  const open: number[] = [];
  let lastProse = -1;
  let end = 0;
  for (const token of tokens) {
    if (token.at < end) {
      // A repeat may run into the next move: `(R U)3F`.
      const rest = token.text.slice(end - token.at);
      if (rest) kept.push({ kind: "move", text: rest, at: end, count: 1 });
      continue;
    }
    const opening = OPENING.get(token.text);
    const from = opening && kept[open.at(-1) ?? -1]?.text === opening ? open.pop() : undefined;
    const count = from !== undefined && from > lastProse ? sum(kept.slice(from).map((each) => each.count)) : 0;
    if (from !== undefined && count > 0) {
      const group = groupOf(text, kept[from].at, token.at, count);
      kept.length = kept.findLastIndex(({ at }) => at < group.at) + 1;
      kept.push(group);
      end = group.at + group.text.length;
      continue;
    }
    if ("([{".includes(token.text)) open.push(kept.length);
    if (opening || token.kind === "word" || token.kind === "wall") lastProse = kept.length;
    kept.push(...(opening && from === undefined ? unopened(kept.pop(), token) : [token]));
  }
  return kept;
}

function groupOf(text: string, opening: number, closing: number, count: number): Token {
  const at = opening - (COUNT_BEFORE.exec(text.slice(Math.max(opening - 8, 0), opening))?.[0].length ?? 0);
  REPEAT.lastIndex = closing + 1;
  REPEAT.test(text);
  return { kind: "group", text: text.slice(at, REPEAT.lastIndex), at, count };
}

/** `B)` wears sunglasses, and `b)` is an item of a list. */
function unopened(previous: Token | undefined, bracket: Token): Token[] {
  if (previous?.kind !== "move" || previous.at + 1 !== bracket.at) return previous ? [previous, bracket] : [bracket];
  return [{ kind: "lookalike", text: previous.text + bracket.text, at: previous.at, count: 0 }];
}
