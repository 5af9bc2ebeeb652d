import type { controls as english } from "../../en/cube/controls.js";
import { cube, faces } from "./names.js";

export const controls: typeof english = {
  messageCommands: { drawCube: "绘制魔方", solveCube: "求解魔方", checkSolve: "检查解法" },
  buttons: {
    twizzle: "Twizzle",
    twizzleSolution: "Twizzle 中的解法",
    fix: "在编辑器中修正",
    edit: "编辑",
    scan: "拍照识别",
    addPhotos: "补充照片",
    accept: "图中全部正确",
    mend: "就这样求解",
    findOut: "确认是哪一种",
    undo: "撤销",
    typeFaces: "整面输入",
    japanese: "日式配色",
    standard: "标准配色",
    solve: "求解",
    submit: "提交解法",
    hint: "提示",
    solution: "解法",
  },
  sizeMenu: "更改阶数",
  sizeChoice: (size) => `阶数：${cube(size)}`,
  checkForm: "检查解法",

  stepper: {
    start: (moves) => `准备：共 ${moves} 步`,
    keepGrip: "保持这个拿法，按“下一步”。",
    move: (number, total) => `第 ${number} 步，共 ${total} 步`,
    stage: (number, total, name) => `第 ${number} 阶段，共 ${total} 阶段：${name}`,
    openAt: "从指定位置开始演示…",
    jump: "跳到…",
    theStart: "开头",
    theEnd: "结尾",
    solved: "还原了！",
    done: "完成：你的魔方应该和图中一样。",
    gesture: ({ part, face, from, to, motion, amount }) => {
      const what = {
        face: `只把${faces[face]}层`,
        block: `只把靠${faces[face]}面的 ${to} 层一起`,
        slice: `只把从${faces[face]}面数起的第 ${from === to ? from : `${from} 到 ${to}`} 层`,
        whole: "把整个魔方在手中",
      };
      const way = {
        up: "朝向你的一侧向上",
        down: "朝向你的一侧向下",
        left: "朝向你的一侧向左",
        right: "朝向你的一侧向右",
        clockwise: "上沿向右",
        anticlockwise: "上沿向左",
      };
      const sense = face === "F" ? (motion === "clockwise" ? "顺时针" : "逆时针") : "";
      return `${what[part]}${sense}转 ${{ quarter: 90, half: 180, full: 360 }[amount]}°：${way[motion]}。`;
    },
  },

  challenge: {
    solvedBy: (name, moves) => `${name} 用 ${moves} 步还原了`,
    reversedBy: (name) => `${name} 把打乱倒着做了一遍。`,
    best: (moves, optimal) => `我的最好成绩：${moves} 步${optimal ? "，已是最少步数" : ""}。`,
    bestIsReversed: "我的解法只是把打乱倒过来。",
    firstMoves: "我的解法开头是：",
  },
};
