import { expect, it } from "vitest";
import { formatFace, readFace } from "../../src/cube/stickers/face.js";

it.each([
  "WRGY\nOBWR\nGGGG\nYYOB",
  "wrgy obwr gggg yyob",
  "WRGYOBWRGGGGYYOB",
  "W R G Y\n\nO B W R\r\nG G G G\nY Y O B\n",
  "W R G Y O B W R G G G G Y Y O B",
  "W R G Y, O B W R, G G G G, Y Y O B",
  "WR GY OB WR GG GG YY OB",
  "WRGY OBWR\nGGGG YYOB",
  "WRGYOBWR GGGG YYOB",
  "白红绿黄，橙蓝白红，绿绿绿绿，黄黄橙蓝",
  "⬜️🟥🟩🟨\n🟧🟦⬜🟥\n🟩🟩🟩🟩\n🟨🟨🟧🟦",
  "white red green yellow\nOBWR\nGGGG\nYYOB",
  "```\nWRGY\nOBWR\nGGGG\nYYOB\n```",
])("reads %j", (typed) => {
  expect(formatFace(readFace(typed, 4), "WRGYOB")).toBe("WRGY\nOBWR\nGGGG\nYYOB");
});

it.each([
  ["GGGG\nGGG\nGGGG\nGGGG", { kind: "row-length", row: 2, count: 3 }],
  ["GGGG GGGG GGGGG GGGG", { kind: "row-length", row: 3, count: 5 }],
  ["GGGG GGG GGGGG GGGG", { kind: "row-length", row: 2, count: 3 }],
  ["GGG\nGGG\nGGGGG\nGGGGG", { kind: "row-length", row: 1, count: 3 }],
  ["GGGG\nGGGGGGGG\nGGGG\nGGGG", { kind: "row-length", row: 2, count: 8 }],
  ["G G G G\nG G G G\nG G G G\nG G G", { kind: "row-length", row: 4, count: 3 }],
  ["GGG\nGGGGGGGGG\nGGGG", { kind: "row-length", row: 1, count: 3 }],
  ["GGGG GGGG GGGG", { kind: "row-count", count: 3 }],
  ["GGGG\n".repeat(8), { kind: "row-count", count: 8 }],
  ["G".repeat(15), { kind: "face-length", count: 15 }],
  [" ", { kind: "face-length", count: 0 }],
  ["GGGG GGGG GGUG GGGG", { kind: "not-a-colour", row: 3, found: "U" }],
  ["GGGGGG🟪GGGGGGGGG", { kind: "not-a-colour", row: 2, found: "🟪" }],
])("says what is wrong with %j", (typed, slip) => {
  expect(readFace(typed, 4)).toEqual(slip);
});

it("keeps a blank as a question mark", () => {
  expect(formatFace(readFace("W？ GB", 2), "白红绿黄橙蓝")).toBe("白?\n绿蓝");
});
