import type { lastLayer as english } from "../../en/cube/last-layer.js";
import { colours } from "./names.js";

const layers = (size: number): string => (size === 2 ? "第一层" : "前两层");
const across = (size: number, column: number): string =>
  column === 0 ? "左边" : column === size - 1 ? "右边" : "中间";

function onTop(size: number, row: number, column: number): string {
  const side = across(size, column);
  if (row > 0 && row < size - 1) return `${side}的棱块`;
  return `${row === 0 ? "远处" : "近处"}${side === "中间" ? "的棱块" : `${side}的角块`}`;
}

export const lastLayer: typeof english = {
  button: (size) => `我的${layers(size)}已完成`,
  wholeCube: "录入整个魔方",

  whichBottom: "你完成的是哪种颜色？",
  tapBottom: (size) => `把已完成的${layers(size)}放在下面，点按**底面**的颜色。`,
  whatIsDone: (size) =>
    `请先检查四个侧面：每一面${size === 2 ? "下方的两个色块" : "下方的两行"}都应是同一种颜色，如示例图。否则请按“录入整个魔方”。`,
  exampleAlt: "从前方和后方看到的魔方，顶层以外都已完成",

  side: (colour) => `${colours[colour]}色那一面`,
  top: "顶面",
  heading: (number, total, where) => `第 ${number} 个色块，共 ${total} 个：${where}`,
  again: (where) => `请再看一下${where}`,
  hold: (size, bottom, front) =>
    `${colours[bottom]}色保持朝下。转动整个魔方（不要拧任何一层），让${size === 2 ? `底层的两个**${colours[front]}色**色块` : `**${colours[front]}色**中心块`}朝向自己。`,
  tapSide: (size, column) => `点按框中色块的颜色：朝向自己的一面，最上面一行的**${across(size, column)}**。`,
  tapTop: (size, row, column) => `点按框中色块的颜色：顶面上，**${onTop(size, row, column)}**。`,
  alt: "顶层的俯视图，带侧面色块，朝向自己的一面在下方；旁边是立体图",

  amiss: (size) =>
    `⚠️ 这些颜色对不上。如果是点错了，请按“撤销”。如果不确定${layers(size)}是否已完成，请按“录入整个魔方”。`,
  notDone: (size) => `${layers(size)}没完成？请按“录入整个魔方”。`,
  pickToCorrect: "要修改色块，请在下方选择。",
  sideChoice: (size, colour, column) => `${colours[colour]}色那一面：${across(size, column)}`,
  topChoice: (size, row, column) => `顶面：${onTop(size, row, column)}`,
};
