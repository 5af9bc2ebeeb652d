import { describe, expect, it } from "vitest";
import { range } from "../../src/core/collections.js";
import { applyMoves } from "../../src/cube/model/cube.js";
import { faceletsOf } from "../../src/cube/model/geometry.js";
import { moveOf } from "../../src/cube/model/move.js";
import { FACES } from "../../src/cube/model/terms.js";
import { parseMoves } from "../../src/cube/notation/read.js";
import { gestureOf } from "../../src/cube/text/gesture.js";
import { cubeText } from "../../src/locales/index.js";

const CHINESE = Object.entries({
  把整个魔方: "the whole cube ",
  "只把靠(.)面的 (\\d) 层一起": "only the $2 $1 layers",
  "只把从(.)面数起的第 (\\d) 到 (\\d) 层": "only layers $2 to $3 from the $1 ",
  "只把从(.)面数起的第 (\\d) 层": "only layer $2 from the $1 ",
  "只把(.)层": "only the $1 layer",
  朝向你的一侧向: "front goes ",
  上沿向: "top goes ",
  "180°": "half",
  ...{ 顺时针: " clockwise", 逆时针: " anticlockwise" },
  ...{ 顶: "top", 底: "bottom", 左: "left", 右: "right", 前: "front", 后: "back", 上: "up", 下: "down" },
});

/** Each word's axis, and its sign along that. */
const SIDES = { right: [0, 1], left: [0, -1], top: [1, 1], up: [1, 1], bottom: [1, -1], down: [1, -1] };
const PLACES = { ...SIDES, front: [2, 1], back: [2, -1] };

/** Where a sentence sends each point of a cube, by its words alone. */
function obey(sentence: string, size: number) {
  const words = CHINESE.reduce((text, [from, to]) => text.replace(new RegExp(from, "g"), to), sentence);
  const [[a, fromSign], [b, toSign]] = /(\w+) goes (\w+)/
    .exec(words)
    .slice(1)
    .map((word) => PLACES[word]);
  const block = /only the (?:(?<to>\d) )?(?<side>\w+) layer/.exec(words);
  const slice = /only layers? (?<from>\d)(?: to (?<to>\d))? from the (?<side>\w+)/.exec(words);
  const { side, from = 1, to = from } = (block ?? slice)?.groups ?? {};
  expect(words.includes("the whole cube"), sentence).toBe(!side);
  if (words.includes("clockwise")) expect(words, sentence).toMatch(/ clockwise.*right|anticlockwise.*left/);
  const sign = fromSign * toSign;
  const quarter = (point) => point.with(b, sign * point[a]).with(a, -sign * point[b]);
  return (point: readonly number[]) => {
    const height = side && point[PLACES[side][0]] * PLACES[side][1];
    const layer = Math.min(Math.max((size + 1 - height) / 2, 1), size);
    if (side && (layer < Number(from) || layer > Number(to))) return point;
    return words.includes("half") ? quarter(quarter(point)) : quarter(point);
  };
}

describe.each(["en", "zh"] as const)("a move in %s words", (language) => {
  it.each([2, 3, 5])("turns the layers that the move does, the same way, on size %i", (size) => {
    const blocks = FACES.flatMap((face) =>
      range(size).flatMap((last) => range(last + 1).map((first) => moveOf(face, 1, first + 1, last + 1))),
    );
    const centres = faceletsOf(size).map(({ centre }) => centre);
    const numbered = { size, stickers: Uint8Array.from(centres.keys()) };
    for (const { letter, from, to } of [...blocks, ...parseMoves(size > 2 ? "x y z M E S" : "x y z", size)]) {
      for (const move of [1, 2, 3].map((turns) => moveOf(letter, turns, from, to))) {
        const sentence = cubeText(language).gesture(gestureOf(move, size));
        const send = obey(sentence, size);
        const reached = [...applyMoves(numbered, [move]).stickers].map((origin) => send(centres[origin]));
        expect(reached.join(" "), `${move.name}: ${sentence}`).toBe(centres.join(" "));
      }
    }
  });
});
