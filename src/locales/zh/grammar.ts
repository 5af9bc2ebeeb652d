/** "a 或 b 或 c". */
export function or(items: readonly (string | number)[]): string {
  return items.join(" 或 ");
}
