import type { HomeSet } from "../../../cube/cases/case.js";
import { SET_CAPTIONS } from "../../../cube/cases/groups.js";

export const SET_NAMES: Record<HomeSet, string> = {
  ...SET_CAPTIONS,
  "oll-edges": "顶面十字",
  "pll-corners": "顶角归位",
  parity: "特殊情况",
};

export const GROUPS: Partial<Record<string, string>> = {
  AS: "反小鱼",
  Sune: "小鱼",
  dot: "点形",
  square: "方块形",
  lightning: "闪电形",
  fish: "鱼形",
  knight: "马步形",
  cross: "十字形",
  corners: "四角形",
  awkward: "不规则形",
  line: "一字形",
  "edges only": "只换棱",
  "corners only": "只换角",
  "adjacent swap": "邻角换",
  "diagonal swap": "对角换",
  "G perms": "G 置换",
  basic: "基本",
  apart: "棱角分开",
  touching: "棱角相连",
  "corner up": "底色朝上",
  "corner in slot": "角在槽中",
  "edge in slot": "棱在槽中",
  "both in slot": "都在槽中",
  "three up": "三角朝上",
  "two up": "两角朝上",
  "one up": "一角朝上",
  "none up": "无角朝上",
  "one layer": "单层",
  "both layers": "双层",
};

export const SETS: Record<HomeSet, string> = {
  oll: "把顶面翻成同色（OLL）",
  pll: "把顶层各块归位（PLL）",
  cll: "一条公式还原顶层（CLL）",
  "oll-edges": "做出顶面十字（两步 OLL）",
  "pll-corners": "把顶层角块归位（两步 PLL）",
  parity: "解决三阶上不会出现的特殊情况",
  f2l: "让一组棱角入槽，十字和其余各槽不变（F2L）",
  coll: "还原顶层角块，顶面十字不变（COLL）",
  cmll: "还原顶层角块，左右两桥不变（CMLL）",
  zbll: "顶面十字已好时，一条公式还原顶层（ZBLL）",
  wv: "最后一组入槽，同时翻好顶面（WV）",
  eg1: "还原顶层，同时做底层邻角换（EG-1）",
  eg2: "还原顶层，同时做底层对角换（EG-2）",
  pbl: "把上下两层的角块同时归位（PBL）",
};

export const NEEDS: Record<HomeSet, string> = {
  f2l: "需要十字已完成，且有一组未完成的棱角块在顶层或自己的槽中。",
  wv: "需要最后一组在顶层配好、可用 `R U' R'` 入槽，且顶层另外三个棱块朝上。",
  oll: "需要前两层已完成，顶面还没有翻好。",
  "oll-edges": "需要前两层已完成，顶面还没有十字。",
  pll: "需要前两层和顶面已完成，顶层还有块没有归位。",
  "pll-corners": "需要前两层和顶面已完成，顶层还有角块没有归位。",
  coll: "需要前两层和顶面十字已完成，顶层还有角块没有朝上。",
  zbll: "需要前两层和顶面十字已完成，顶层还有角块没有朝上。",
  cmll: "需要左右两桥已完成，顶层角块还没有还原。",
  cll: "需要一层已完成，另一层还没有。",
  eg1: "需要一面同色且差一个邻角换，对面还没有翻好。",
  eg2: "需要一面同色且差一个对角换，对面还没有翻好。",
  pbl: "需要相对的两面都已同色，还有角块没有归位。",
  parity: "需要中心块和棱块已完成，且出现三阶上没有的状态。",
};

const [FROM_CORNER, FROM_BELOW] = ["立体图和", "仰视图和"];

export const OTHER_VIEWS: Partial<Record<HomeSet, string>> = {
  f2l: FROM_CORNER,
  wv: FROM_CORNER,
  eg1: FROM_BELOW,
  eg2: FROM_BELOW,
  pbl: FROM_BELOW,
};
