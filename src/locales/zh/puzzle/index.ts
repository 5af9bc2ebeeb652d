import type * as en from "../../en/puzzle/index.js";
import { editor, guide } from "./guide.js";
import { problems, questions } from "./input.js";
import { events, puzzles } from "./names.js";
import { results } from "./results.js";

export const puzzle: typeof en.puzzle = {
  label: ["异形", "生成所有 WCA 项目的打乱，还原金字塔和斜转，绘制其他异形魔方"],
  commands: {
    scramble: ["打乱", "任意 WCA 项目的打乱，带打乱图"],
    enter: ["录入", "还原手中的金字塔或斜转：点选它的颜色"],
    solve: ["求解", "求金字塔或斜转打乱的最少步解法"],
    turn: ["转动", "对金字塔、斜转、SQ1、魔表、五魔方或转面八面体执行公式"],
    draw: ["绘制", "只画出这些魔方执行公式后的样子"],
  },
  options: {
    event: ["项目", "比赛项目"],
    count: ["数量", "打乱的条数，最多 12 条；多盲是魔方个数，最多 100 个"],
    puzzle: ["魔方", "哪一种魔方"],
    moves: ["公式", "WCA 记号的公式"],
    scramble: ["打乱", "打乱所用的公式；不填则点选颜色"],
    state: ["状态", "金字塔或斜转的色块，写法与回复中的相同"],
    palette: ["配色", "色块上是否标字母"],
  },
  puzzles,
  events,
  scrambleHold: {
    cube: "从还原状态开始：白顶绿前。",
    pyraminx: "从还原状态开始：黄底绿前。",
    skewb: "从还原状态开始：一个角正对自己，白色朝上，绿色在左前。",
    square1: "从还原状态开始：中层较短的一块在左前方，较深的颜色（红色）朝前。",
    clock: "从还原状态开始：12 点朝上，哪一面朝前都可以。",
    megaminx: "从还原状态开始：白色朝上，深绿色朝前。",
    fto: "从还原状态开始：白顶绿前，两面相接的角正对自己。",
  },
  report: {
    scrambles: (event, total) => (event === "333mbf" ? `${events[event]}：${total} 个魔方` : `${events[event]}打乱`),
    page: (first, last, total) => `这是第 ${first} 至 ${last} 条，共 ${total} 条。`,
    allInFile: (file) => `全部打乱见 \`${file}\`。`,
    turned: (name, moves, solved) =>
      `${puzzles[name]}${moves > 0 ? `，转动 ${moves} 步后` : ""}${solved ? "：已还原" : ""}`,
    solved: (name, moves) =>
      moves === 0 ? `这个${puzzles[name]}已经还原了。` : `${puzzles[name]}：${moves} 步还原，已是最少步数`,
  },
  another: "再来一组",
  onlyDrawn: (name) => `我能画出${puzzles[name]}，但不能求解。`,
  alt: {
    net: (name) => `${puzzles[name]}的各个面。`,
    step: (name) => `拿在手中的${puzzles[name]}，箭头表示要做的转动`,
    animation: (name, moves) => `${puzzles[name]}转动 ${moves} 步的立体动画`,
    scrambles: (event) => `${events[event]}：打乱后的各个面`,
  },
  guide,
  editor,
  results,
  problems,
  ...questions,
};
