import { Field } from "../rules/field.js";

interface Limits {
  usual: number;
  most: number;
  /** The end that a query with neither `after` nor `before` starts from. */
  from: "oldest" | "newest";
}

/** The items that a query's `after`, `before` and `limit` ask for, in ascending order of their ids. */
export function pageOf<Item extends { id: string }>(items: Item[], query: URLSearchParams, limits: Limits): Item[] {
  if (query.has("around")) new Field(query.get("around"), ["around"]).unsupported("paging around an id");
  const limit = new Field(Number(digitsIn(query, "limit") ?? limits.usual), ["limit"]).integer(1, limits.most);
  const [after, before] = [digitsIn(query, "after"), digitsIn(query, "before")];
  const between = items
    .filter(({ id }) => (after === undefined || BigInt(id) > after) && (before === undefined || BigInt(id) < before))
    .sort((a, b) => Number(BigInt(a.id) - BigInt(b.id)));
  const startsAtOldest = after !== undefined || (before === undefined && limits.from === "oldest");
  return startsAtOldest ? between.slice(0, limit) : between.slice(-limit);
}

function digitsIn(query: URLSearchParams, key: string): bigint | undefined {
  const text = query.get(key);
  if (text === null) return undefined;
  if (!/^\d+$/.test(text)) new Field(text, [key]).refuse("NUMBER_TYPE_COERCE", `Value "${text}" is not int.`);
  return BigInt(text);
}
