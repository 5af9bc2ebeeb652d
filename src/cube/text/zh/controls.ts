import type { controls as english } from "../en/controls.js";
import { colours, cube, faces } from "./names.js";

export const controls: typeof english = {
  messageCommands: { drawCube: "绘制魔方", solveCube: "求解魔方" },
  buttons: {
    twizzle: "Twizzle",
    twizzleSolution: "Twizzle 中的解法",
    fix: "在编辑器中修正",
    undo: "撤销",
    typeFaces: "整面输入",
    japanese: "日式配色",
    standard: "标准配色",
    nextSuspect: "下一个可疑处",
    solve: "求解",
    submit: "提交解法",
    hint: "提示",
    solution: "解法",
  },
  sizeMenu: "更改阶数",
  sizeChoice: (size) => `阶数：${cube(size)}`,
  checkForm: "检查解法",
  help: [
    "**还原手里的魔方：** 运行 `/魔方 录入`，然后点按颜色。",
    "",
    "**公式。** `R L U D F B` 分别表示正对右、左、顶、底、前、后面看，把它顺时针转 90°。`R'` 是反方向，`R2` 是转 180°。`Rw` 或 `r` 转两层，`M E S` 转中层，`x y z` 转整个魔方。括号、重复、交换子、注释和 Twizzle 链接也都可以。",
    "`/魔方 转动 公式:R U R' U'`",
    "",
    "**色块。** 拿稳魔方，最好白顶绿前。按图中编号逐面、逐行输入“白黄红橙绿蓝”或 `W Y R O G B`：先是前、右、后、左（顶面保持朝上，水平转动魔方），再是顶面（朝自己翻下来）和底面（朝自己翻上来）。三阶每面九个。",
    "`/魔方 求解 状态:橙蓝红蓝 白橙白红 黄橙黄红 绿黄绿黄 白绿蓝红 蓝橙白绿`",
    "",
    "**更多。** `/魔方 求解` 的“目标”可以只找十字等第一步，`/魔方 打乱` 发起挑战，`/魔方 检查` 验证解法。",
  ].join("\n"),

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
        face: `${faces[face]}面`,
        block: `靠${faces[face]}面的 ${to} 层一起`,
        slice: `从${faces[face]}面数起的第 ${from === to ? from : `${from} 到 ${to}`} 层`,
        whole: "整个魔方",
      };
      const way = {
        away: "向上（远离自己）",
        towards: "向下（朝向自己）",
        left: "向左",
        right: "向右",
        clockwise: face === "B" ? "的上沿向右" : "顺时针",
        anticlockwise: face === "B" ? "的上沿向左" : "逆时针",
      };
      return `把${what[part]}${way[motion]}转 ${{ quarter: 90, half: 180, full: 360 }[amount]}°。`;
    },
  },

  editor: {
    heading: (face, number) => `第 ${number} 面，共 6 面：${faces[face]}面`,
    chooseFront: "拿起魔方，朝向自己的那一面就是前面。",
    reach: {
      F: "按最初的拿法拿好：前面朝向自己，顶面朝上。",
      R: "从前面开始，顶面保持朝上，转动整个魔方，让右面朝向自己。",
      B: "从前面开始，顶面保持朝上，把整个魔方转半圈。",
      L: "从前面开始，顶面保持朝上，转动整个魔方，让左面朝向自己。",
      U: "从前面朝向自己、顶面朝上的拿法开始，把顶面朝自己翻下来。",
      D: "从前面朝向自己、顶面朝上的拿法开始，把底面朝自己翻上来。",
    },
    latest: (squares) => `刚录入的颜色：${squares}`,
    askScheme: "你的魔方是白色对面为蓝色吗？那就按“日式配色”。",
    centres: (facing, above) => `${colours[facing]}色中心块朝向自己，${colours[above]}色中心块朝上。`,
    tap: (row, column) => `点按框中色块的颜色：第 ${row} 行第 ${column} 列。`,
    complete: "色块已全部录入。请对照图片检查，然后按“求解”。",
    pickToCorrect: "要修改色块，请先在下方选择它所在的面。",
    faceMenu: "转到某一面",
    stickerMenu: (hasCentres) => `修改单个色块${hasCentres ? "或中心块" : ""}`,
    faceChoice: (face) => `面：${faces[face]}面`,
    stickerChoice: (row, column, isCentre) => `色块：${isCentre ? "中心块" : `第 ${row} 行第 ${column} 列`}`,
    form: "整面输入",
    formLabel: (face) => `颜色，从${faces[face]}面开始`,
    formHelp: (perFace) => `每面 ${perFace} 个（白黄红橙绿蓝），逐行填写。顺序：前、右、后、左、顶、底。`,
  },

  challenge: {
    solvedBy: (name, moves) => `${name} 用 ${moves} 步还原了`,
    reversedBy: (name, moves) => `${name} 把打乱倒着做了一遍（${moves} 步）`,
    best: (moves, optimal) => `我的最好成绩：${moves} 步${optimal ? "，已是最少步数" : ""}。`,
    bestIsReversed: "我的解法只是把打乱倒过来。",
    firstMoves: "我的解法开头是：",
  },
};
