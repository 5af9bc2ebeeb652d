import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { range } from "../../src/core/collections.js";
import { faceFor } from "../../src/imaging/fonts/faces.js";
import { inSeenOrder, piecesOf } from "../../src/imaging/fonts/pieces.js";
import { lettering } from "../../src/imaging/lettering.js";
import { stampsOf } from "../../src/imaging/painting.js";
import { glyphsOf, letteredGlyph } from "../../src/imaging/shapes.js";
import { skia } from "../../src/imaging/skia.js";
import { pictureOf, runsOutside } from "../support/figures.js";

const SIZE = 24;

/** Only as high as a row, and a little wider than the room. */
const figureOf = (text: string, room = 400) => ({
  width: room + 16,
  height: 38,
  draw: (painting) => lettering(text, SIZE, room).draw(painting, 8, 19, 0xffffff),
});
const pixelsOf = (text: string, room?: number) => pictureOf(figureOf(text, room));
const shapesOf = (text: string) => stampsOf(figureOf(text)).map(({ shape }) => shape.runs.join());

describe("a name", () => {
  it.each([
    ["simplified Chinese", "张 伟 龙 魔 㐂"],
    ["traditional Chinese", "張 偉 龍 臺 嘅"],
    ["Japanese", "さ く ツ ﾂ 辻"],
    ["Korean", "김 민 똠 ㅋ"],
    ["Cyrillic", "Д ж Ї Ә"],
    ["Greek", "λ έ Ω ἄ"],
    ["Vietnamese", "ễ ị ờ đ"],
    ["Arabic", "محمد علي"],
    ["Hebrew", "ש ל ם"],
    ["Thai", "ส น้ำ ที่"],
    ["Devanagari", "शर्मा राम"],
    ["emoji", "😀 🧊 👍 🇯🇵 🇩🇪 1️⃣ 2️⃣ 👨‍👩‍👧 👩‍💻 🏴‍☠️"],
    ["symbols", "★ ✦ ♞ ∞"],
  ])("in %s has a shape of its own for each piece, from a bundled font", (_, text) => {
    const pieces = text.split(" ");
    const shapes = pieces.flatMap(shapesOf);
    expect(new Set(shapes).size).toBe(pieces.length);
    for (const other of ["", ...shapesOf("·•")]) expect(shapes).not.toContain(other);
    // Skia would take from the host's fonts what the bundled ones lack.
    for (const piece of pieces) expect(faceFor(piece.replace("\ufe0f", ""), false), piece).toBeDefined();
    for (const piece of pieces) expect(lettering(piece, SIZE).width).toBeLessThan(3 * SIZE);
  });

  it("shows a dot, and no box, for what no font has", () => {
    const box = letteredGlyph("\u0378", SIZE, () => `${SIZE}px Turnwise`).shape;
    expect(box.runs.length).toBeGreaterThan(0);
    // The last is in the range that Inter's Greek declares.
    for (const missing of ["\u{10fffd}", "ᬓᬓ", "\ud800", "\u0378"])
      expect(pixelsOf(`a${missing}b`)).toBe(pixelsOf("a·b"));
  });

  it.each(["\u3164", " ", "\u200d", "\u0301\u0302", "ᬓ ᬓ"])("with nothing drawable (%j) is three dots", (text) => {
    expect(pixelsOf(text)).toBe(pixelsOf("• • •"));
  });

  it.each([
    ["𝐁𝐨𝐥𝐝 𝓢𝓬 𝟙", "Bold Sc 1"],
    ["Ｗｉｄｅ", "Wide"],
    ["ᴋɪɴɢ", "KING"],
    ["e\u0302\u0303", "ễ"],
    ["a\u202e\u200b\nb", "a b"],
    ["👍🏽", "👍"],
    [`Z${"\u0337\u0322\u035b".repeat(300)}x`, "Zx"],
  ])("is drawn plainly, case %#", (text, plain) => {
    expect(pixelsOf(text)).toBe(pixelsOf(plain));
  });

  it("runs from right to left in Hebrew, but for its numbers", () => {
    const seen = inSeenOrder(piecesOf("Al אב 12 ג Bo").map((text) => ({ text })));
    expect(seen.map(({ text }) => text)).toEqual(["A", "l", " ", "ג", " ", "1", "2", " ", "ב", "א", " ", "B", "o"]);
  });

  it("is cut with an ellipsis only when it is too long", () => {
    const { width } = lettering("Feliks", SIZE);
    expect(lettering("Feliks", SIZE, width).width).toBe(width);
    for (const text of ["Feliks Zemdegs", "魔方".repeat(9)]) {
      const room = lettering(`${text.slice(0, 3)}…`, SIZE).width;
      expect(pixelsOf(text, room)).toBe(pixelsOf(`${text.slice(0, 3)}…`, room));
    }
    expect(lettering("عبدالرحمن", SIZE, 70).width).toBeGreaterThan(lettering("…", SIZE).width);
  });

  it("stays in its row, whatever it is", () => {
    const staysIn = (text: string, room: number) => {
      expect(lettering(text, SIZE, room).width).toBeLessThanOrEqual(room);
      expect(runsOutside(figureOf(text, room))).toBe(0);
    };
    for (const text of [`ก${"้".repeat(50)}`, `a${"\u0308".repeat(50)}`, "﷽".repeat(30)]) staysIn(text, 300);
    const texts = fc.oneof(fc.string({ unit: "grapheme" }), fc.string({ unit: "binary" }));
    fc.assert(fc.property(texts, fc.nat(200), staysIn), { seed: 1 });
  });
});

it("keeps few fonts open, and never closes that of the other pictures", () => {
  const families = () => skia().GlobalFonts.families.map(({ family }) => family);
  lettering(`é${String.fromCodePoint(...range(20).map((index) => 0x4e00 + 997 * index))}`, SIZE);
  expect(families().filter((family) => family.startsWith("noto-"))).toHaveLength(2);
  expect(families()).toContain("Turnwise");
  expect(stampsOf(figureOf("a"))[0].shape).toBe(glyphsOf(SIZE)("a").shape);
});

it("forgets the glyphs that were needed longest ago", () => {
  const shapeOf = (text: string) => stampsOf(figureOf(text))[0].shape;
  const first = shapeOf("魔");
  expect(shapeOf("魔")).toBe(first);
  for (const size of range(10)) lettering(String.fromCodePoint(...range(64).map((index) => 0x410 + index)), 10 + size);
  expect(shapeOf("魔")).not.toBe(first);
  expect(shapeOf("魔").runs).toEqual(first.runs);
});
