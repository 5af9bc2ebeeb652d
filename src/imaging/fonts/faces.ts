/** The bundled fonts. Each comes as many small files, and Skia holds only the few that were last needed. */

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { FontKey } from "@napi-rs/canvas";
import { lazy } from "../../core/collections.js";
import { skia } from "../skia.js";
import { coverageOf } from "./coverage.js";
import { includes, parseRanges, type Ranges } from "./ranges.js";

/** One file of a font. */
export interface Face {
  readonly name: string;
  readonly weight: number;
  readonly path: () => string;
  /** What its package says that it has, which is known without opening it, and may be too much. */
  readonly declared: Ranges;
  readonly covered: () => Ranges;
}

const { resolve } = createRequire(import.meta.url);

/** A Fontsource package's files, or only those of some subsets. */
function family(from: string, weight: number, only?: readonly string[]): () => Face[] {
  return lazy(() => {
    const [scope, id] = from.split("/");
    const subsets: Record<string, string> = JSON.parse(readFileSync(resolve(`${from}/unicode.json`), "utf8"));
    const style = `${scope.endsWith("variable") ? "wght" : weight}-normal`;
    // As in CSS, a later subset goes before an earlier one.
    return (only ?? Object.keys(subsets).reverse()).map((subset) => {
      const name = `${id}-${subset.replace(/[[\]]/g, "")}`;
      const path = lazy(() => resolve(`${from}/files/${name}-${style}.woff2`));
      const covered = lazy(() => coverageOf(readFileSync(path())));
      return { name, weight, path, declared: parseRanges(subsets[subset]), covered };
    });
  });
}

const EMOJI = family("@fontsource-variable/noto-emoji", 600);

/** The first that has a character draws it. */
const TEXT = [
  family("@fontsource/inter", 700),
  family("@fontsource-variable/noto-sans-arabic", 700, ["arabic"]),
  family("@fontsource-variable/noto-sans-hebrew", 700, ["hebrew"]),
  family("@fontsource-variable/noto-sans-thai", 700, ["thai"]),
  family("@fontsource-variable/noto-sans-devanagari", 700, ["devanagari"]),
  family("@fontsource-variable/noto-sans-sc", 700),
  family("@fontsource-variable/noto-sans-tc", 700),
  family("@fontsource-variable/noto-sans-jp", 700),
  family("@fontsource-variable/noto-sans-kr", 700),
  family("@fontsource/noto-sans-symbols-2", 400, ["symbols", "math", "braille"]),
  family("@fontsource-variable/noto-sans-arabic", 700, ["math"]),
];

/** A face that truly has every character of a text. */
export function faceFor(text: string, isEmoji: boolean): Face | undefined {
  const points = [...text].map((character) => character.codePointAt(0) as number);
  const hasAll = (ranges: Ranges): boolean => points.every((point) => includes(ranges, point));
  for (const faces of isEmoji ? [EMOJI, ...TEXT] : [...TEXT, EMOJI]) {
    const face = faces().find(({ declared, covered }) => includes(declared, points[0]) && hasAll(covered()));
    if (face) return face;
  }
  return undefined;
}

/** An open face takes from half a megabyte to two, and there are hundreds. */
const MOST_OPEN = 2;
const open = new Map<Face, FontKey>();

/** A value for a canvas's `font`. It is good until the next call. */
export function fontOf(face: Face, size: number): string {
  const { GlobalFonts, clearAllCache } = skia();
  // Skia knows a file only once, so closing this one would take it from every other picture.
  if (face.name === "inter-latin") return `${size}px Turnwise`;
  const key = open.get(face) ?? GlobalFonts.registerFromPath(face.path(), face.name);
  if (!key) throw new Error(`The font ${face.name} could not be read`);
  open.delete(face);
  open.set(face, key);
  if (open.size > MOST_OPEN) {
    const [[oldest, oldestKey]] = open;
    open.delete(oldest);
    GlobalFonts.remove(oldestKey);
    // Skia's cache of glyphs would keep the face in memory.
    clearAllCache();
  }
  return `${face.weight} ${size}px "${face.name}"`;
}
