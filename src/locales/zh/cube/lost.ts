import type { lost as english } from "../../en/cube/lost.js";
import { colours } from "./names.js";

export const lost: typeof english = {
  button: "我转乱了",
  heading: "上一个检查点：本阶段开始时",
  finished: {
    nothing: () => "此时还没有完成的部分。",
    cross: (bottom) => `底面的${colours[bottom]}色十字已完成。`,
    layer: (bottom) => `${colours[bottom]}色的底层已完成。`,
    f2l: (bottom) => `前两层已完成，${colours[bottom]}色在底面。`,
    oll: (bottom) => `顶层以下都已完成，${colours[bottom]}色在底面，顶面也已是同一种颜色。`,
    pll: () => "只差转一下顶层。",
    solved: () => "魔方已经还原。",
  },
  pairs: (pairs) => `中层的四个棱块中，有 ${pairs} 个已连同下方的角块归位。`,
  compare: "请对照图片检查全部六个面，没完成的部分也要看。",
  same: "**完全一样？** 回到上面的演示，在“跳到…”中选择本阶段，从第一步重新做。",
  different: "**有不一样的地方？** 把魔方现在的样子告诉我，我从这里接着教。",
  legend: "图片是魔方的展开图：F 朝向自己，U 是顶面，D 是底面，L 是左面，R 是右面，B 是后面。",
  wholeCube: "点按颜色录入",
  lastLayer: (size) => `我的${size === 2 ? "第一层" : "前两层"}还是好的`,
};
