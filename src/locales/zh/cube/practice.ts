import type { practice as english } from "../../en/cube/practice.js";
import { colours } from "./names.js";

export const practice: typeof english = {
  buttons: { reveal: "揭晓", another: "再来一个", practise: "练习" },
  heading: (name) => `练习：${name}`,
  hold: ({ top, front }) => `从还原状态开始：${colours[top]}顶${colours[front]}前。保持这个拿法，白色始终在底面。`,
  pairs: "按 CFOP 做的各组 F2L",
  lookFor: "观察要点",
  linedUp: (turn) => (turn ? `图中是转 \`${turn}\` 摆好后的样子。` : "你的魔方已经摆好，和图中一样。"),
  alt: "顶层的俯视图，前面在下方",
  fromHere: "从刚打乱完的状态开始，白底绿前：",
  comesNext: (name) => `做完第一条，接下来是 ${name}：`,
  memo: {
    heading: "编码的开头",
    orient: (size, rotation) => {
      const grip = `白顶绿前${size === 2 ? "（以左后下角块为准）" : ""}`;
      return rotation ? `打乱后转体 \`${rotation}\`，就是${grip}。` : `打乱后正好是${grip}。`;
    },
    targets: ({ kind, buffer, targets }, breaks) =>
      `${kind === "corners" ? "角块" : "棱块"}（缓冲块 ${buffer}）：${[
        ...targets.map(({ name, letter }) => `${name}（${letter}）`),
        ...(breaks ? ["借位开新循环"] : []),
      ].join("，然后 ")}。`,
    parity: (hasParity) => (hasParity ? "有奇偶。" : "没有奇偶。"),
    letters: "字母是 Speffz 编码。",
  },
  edges: {
    heading: "各轴最短的棱块色向（EO）",
    axis: ({ axis, badEdges, moves }) =>
      badEdges === 0 ? `${axis}：色向已经正确` : `${axis}：${badEdges} 个坏棱，${moves.length} 步`,
  },
};
