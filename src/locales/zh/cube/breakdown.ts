import type * as english from "../../en/cube/breakdown.js";
import { colours, goals } from "./names.js";

export const stageNames: typeof english.stageNames = {
  ...goals,
  core: "内层中心和内层棱块",
  bars: "拼中心条",
  axes: "中心块归到本面或对面",
  reduction: "完成中心并合棱",
  parity: "特殊情况",
  "3x3x3": "按三阶还原",
  pair: "一组 F2L",
  oll: "OLL",
  pll: "PLL",
  "second-block": "右桥",
  cmll: "CMLL",
  lse: "最后六棱",
  "middle-layer": "中层",
  "top-cross": "顶层十字",
  "top-face": "顶面",
  "top-corners": "顶层角块",
  "top-edges": "顶层棱块",
  cll: "CLL",
  pbl: "PBL",
  eg: "EG",
};

const methods = { cfop: "CFOP", roux: "桥式", beginner: "层先法", cll: "CLL", ortega: "面先法（Ortega）", eg: "EG" };

export const breakdown: typeof english.breakdown = {
  heading: (method, colour) => `${methods[method]}，${colours[colour]}色为底`,
  stages: "各阶段：",
  stage: (name, details, turns) => `${name}${details.length > 0 ? `（${details.join("，")}）` : ""} · ${turns} 步`,
  extendedCross: (pairs) => `十字加 ${pairs} 组 F2L`,
  pairs: (numbers) => `第 ${numbers.join("、")} 组 F2L`,
  pairColours: (parts) => parts.map((colour) => colours[colour]).join(""),
  skip: (name) => `跳 ${name}`,
  twoLook: "分两步",
  unfinished: "未完成",
  furthest: (stage, isUndone) => `最后完成的阶段：${stage}。${isUndone ? "之后的转动破坏了已完成的部分。" : ""}`,
  shortestCross: (turns) => `最短的十字 · ${turns} 步（HTM）`,
  isShortestCross: "这个底色没有更短的十字了。",
  cancels: (quoted, more, saved) =>
    `可以消步，共省 ${saved} 步：${quoted.join("、")}${more > 0 ? `，另有 ${more} 处` : ""}`,
  time: "用时：",
  pace: (time, tps) => `用时：${time}${time.includes(":") ? "" : " 秒"} · 每秒 ${tps} 步`,
  scrambleCase: (name) => `打乱后的情况：${name}`,
  twizzleComments: "Twizzle 中的注释",
  doubts: {
    "no-solution": "这条消息里有打乱，但没有找到解法。",
    "no-scramble": "这条消息里有解法，但没有找到打乱。",
    several: "这条消息里有不止一次还原或打乱，这是第一个。",
    unsure: "我不确定哪些是打乱、哪些是解法，请核对一下。",
  },
  alt: "这次还原的各个阶段：各自的步数，以及完成的部分或遇到的情况",
};
