/** The short sequences that cubers call by name, and that are no case's algorithm. Each name is a pattern. */
export const TRIGGERS: readonly (readonly [name: string, moves: string])[] = [
  ["(?:reversed?|inverse) sexy(?: move)?", "U R U' R'"],
  ["left(?:y|[ -]hand(?:ed)?)? sexy(?: move)?|左手公式", "L' U' L U"],
  ["sexy(?:[ -]?moves?)?|上左下右|右手公式", "R U R' U'"],
  ["sledge(?:[ -]?hammers?)?", "R' F R F'"],
  ["hedge(?:[ -]?slammers?)?", "F R' F' R"],
  ["niklas", "R U' L' U R' U' L"],
];
