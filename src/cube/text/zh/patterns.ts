import { type OllShape, shapeOf } from "../../algorithms/sheets.js";
import { byFace, byKind, type Clue, patternOf, type Row, type Side, type Spot } from "../../cases/pattern.js";
import type { Face } from "../../model/terms.js";
import type { patterns as english } from "../en/patterns.js";
import { faces } from "./names.js";

const NAMES: Partial<Record<string, string>> = {
  "OLL 26": "OLL 26（反小鱼）",
  "OLL 27": "OLL 27（小鱼）",
  "Aa perm": "Aa perm（三角换）",
  "Ab perm": "Ab perm（三角换）",
  "E perm": "E perm（四角换）",
  "H perm": "H perm（对棱换）",
  "Ua perm": "Ua perm（三棱换）",
  "Ub perm": "Ub perm（三棱换）",
  "Z perm": "Z perm（邻棱换）",
  Dot: "点",
  "L shape": "拐角",
  Line: "一字",
  "Adjacent corner swap": "邻角换",
  "Diagonal corner swap": "对角换",
  "CLL adjacent swap": "二阶邻角换",
  "CLL diagonal swap": "二阶对角换",
  "OLL parity": "OLL 特殊情况（单棱翻）",
  "PLL parity": "PLL 特殊情况（对棱换）",
};

const SHAPES: Record<OllShape, string> = {
  dot: "点形。",
  square: "方块形。",
  lightning: "闪电形。",
  fish: "鱼形。",
  knight: "马步形。",
  cross: "十字形。",
  corners: "角块都已朝上。",
  awkward: "不规则形。",
  P: "P 形。",
  T: "T 形。",
  C: "C 形。",
  W: "W 形。",
  L: "小拐角形。",
  line: "一字形。",
};

const PARITIES: Partial<Record<string, string>> = {
  "OLL parity": "有一组或三组棱块翻了过来，三阶魔方不会这样。转动顶层，把一组翻了的棱块放在前面。",
  "PLL parity": "只有两个角块或两组棱块互换了，或者顶层不是三阶的任何一种 PLL。公式会交换前后两组棱块。",
};

/** Left and right come first: 左前. */
const placeOf = (piece: string): string =>
  [...piece]
    .reverse()
    .map((face) => faces[face as Face])
    .join("");
const piecesIn = (places: readonly string[], kind: string): string =>
  `${places.length === 4 ? "四个" : places.map(placeOf).join("、")}${kind}`;

function orientation(edgesUp: readonly Side[] = [], corners: readonly Spot[] = []): string {
  const groups = byFace(corners);
  const up = [
    ...(edgesUp.length > 0 ? [piecesIn(edgesUp, "棱块")] : []),
    ...groups.filter(({ face }) => face === "U").map(({ pieces }) => piecesIn(pieces, "角块")),
  ];
  const sideways = groups
    .filter(({ face }) => face !== "U")
    .map(
      ({ face, pieces }) =>
        `${pieces.length > 1 ? `${faces[face]}面两个角块都` : piecesIn(pieces, "角块")}朝${faces[face]}`,
    );
  const ways = [...(up.length > 0 ? [`${up.join("和")}朝上`] : []), ...sideways];
  return ways.length > 0 ? `做公式前，顶面颜色的朝向应是：${ways.join("，")}。` : "没有棱块的顶面颜色朝上。";
}

function rowsAlike(rows: readonly Row[]): string {
  const [{ kind }] = rows;
  const places = rows.map((row) => `${faces[row.side]}面${row.kind === "block" ? `靠${faces[row.towards]}` : ""}`);
  const where = rows.length === 4 && kind !== "block" ? "四面都" : places.join("、");
  const what = {
    bar: "三格同色",
    block: "的两格同色",
    headlights: "有车灯（两个角块同色）",
    "opposite-headlights": "有车灯，中间夹着对面色",
  };
  return where + what[kind];
}

function permutation(rows: readonly Row[], onlyCorners: boolean): string {
  if (rows.length === 0) return onlyCorners ? "没有哪一面的两个角块同色。" : "每一面的三格颜色都不同。";
  return `做公式前，侧面应只有这些特征：${byKind(rows).map(rowsAlike).join("；")}。`;
}

function clue({ spots, colours: relation }: Clue): string {
  const [first, second] = spots.map(({ piece, face }) =>
    piece === face ? `${faces[face]}棱块的侧面` : `${placeOf(piece)}角块的${faces[face]}面`,
  );
  return `${first}与${second}${relation === "same" ? "同色" : "互为对面色"}`;
}

export const patterns: typeof english = {
  name: ({ name }) => NAMES[name] ?? name,

  recognition(known) {
    if (known.set === "parity") return PARITIES[known.name] as string;
    const { edgesUp, corners, rows, clues } = patternOf(known);
    const shape = shapeOf(known.name);
    return [
      ...(shape ? [SHAPES[shape]] : []),
      ...(known.set === "oll-edges" ? ["只看棱块。"] : []),
      ...(known.set === "pll-corners" ? ["只看角块。"] : []),
      rows ? permutation(rows, known.set === "pll-corners") : orientation(edgesUp, corners),
      ...(clues.length > 0 ? [`摆对时，${clues.map(clue).join("，")}。`] : []),
    ].join("");
  },
};
