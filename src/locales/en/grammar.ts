/** "1 move", "2 moves". */
export function count(number: number, thing: string, things = `${thing}s`): string {
  return `${number} ${number === 1 ? thing : things}`;
}

/** "a, b or c". */
export function or(items: readonly (string | number)[]): string {
  return new Intl.ListFormat("en-GB", { type: "disjunction" }).format(items.map(String));
}

/** "a, b and c". */
export function and(items: readonly string[]): string {
  return new Intl.ListFormat("en-GB").format(items);
}

export function capitalised(text: string): string {
  return text[0].toUpperCase() + text.slice(1);
}
