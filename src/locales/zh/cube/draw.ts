import type { draw as english } from "../../en/cube/draw.js";
import { colours, cube } from "./names.js";

const masks: typeof english.masks = {
  cross: "十字",
  f2l: "F2L",
  oll: "OLL",
  pll: "PLL",
  ll: "顶层",
  face: "底面",
  layer: "底层",
  oell: "顶面十字",
  ocll: "顶面角块",
  cll: "CLL",
  coll: "COLL",
  ell: "ELL",
  eo: "棱块色向",
  eoline: "EOLine",
  eocross: "EOCross",
  block: "左桥",
  blocks: "左右桥",
  cmll: "CMLL",
  "2x2x2": "2x2x2 块",
  "2x2x3": "2x2x3 块",
  centres: "中心块",
  edges: "棱块和中心块",
  corners: "角块和中心块",
};

export const draw: typeof english = {
  command: ["绘制", "画出魔方或公式对应的情况：展开图、立体图或俯视图"],
  options: {
    algorithm: ["还原公式", "画出这条公式能还原的情况；不能与“公式”或“状态”同时使用"],
    state: ["状态", "色块（白黄红橙绿蓝或 W Y R O G B，? 为灰色），按前、右、后、左、顶、底逐面填写"],
    view: ["视图", "画法；不填则为展开图"],
    mask: ["遮罩", "把与某个阶段无关的色块画成灰色"],
    colour: ["颜色", "遮罩的阶段或还原公式所用的底色"],
  },
  views: { net: "展开图", "3d": "立体图", top: "顶层俯视图" },
  masks,
  stage: (mask, colour) => `${masks[mask]}${colour ? `（${colours[colour]}底）` : ""}`,
  caseOf: (size, moves, name) => (name ? `${name} · ${cube(size)}` : `${cube(size)}：这条 ${moves} 步公式对应的情况`),
  greyTop: "顶层没有这个阶段的块。请换一个视图（`view`）或颜色（`colour`）。",
  unused: {
    view: "转动总是用立体动画演示，与视图（`view`）无关。",
    order: "顺序（`order`）指的是状态（`state`）中各面的顺序，这里没有状态，所以不起作用。",
    colour: "颜色（`colour`）只用于还原公式（`algorithm`）或有底色的遮罩（`mask`），在这里不起作用。",
  },
  alt: {
    view: {
      net: (size) => `${cube(size)}的展开图：顶；左、前、右、后；底。`,
      "3d": (size) => `${cube(size)}的立体图：顶面、前面和右面。`,
      top: (size) => `${cube(size)}的俯视图，四周是顶层的侧面色块。`,
    },
    after: (moves) => `图中是做完 ${moves} 之后的样子。`,
    solvedBy: (moves, name) => `图中是用 ${moves || "0 步"} 还原的情况${name ? `：${name}` : ""}。`,
    masked: (stage) => `与这个阶段无关的色块画成灰色：${stage}。`,
    unknown: (stickers) => `${stickers} 个未知色块画成灰色。`,
    arrows: (pieces) => `箭头标出 ${pieces} 个块要去的位置。`,
  },
};
