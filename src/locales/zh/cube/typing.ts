import { quote } from "../../../core/sentences.js";
import { COLOURS } from "../../../cube/model/terms.js";
import type { typing as english } from "../../en/cube/typing.js";
import { colours, faces } from "./names.js";

export const typing: typeof english = {
  letters: COLOURS.map((colour) => colours[colour]).join(""),
  button: (face, isEntered) => `${isEntered ? "修改" : "输入"}${faces[face]}面`,
  keepStill: "记住哪一面朝上；六个面录完之前，不要转动任何一层。",
  frontIs: (squares) => `最上一行是 ${squares} 的那一面是前面。`,
  frontNow: { U: "这时前面朝下。", D: "这时前面朝上。" },
  prompt: (size) => `从上到下输入朝向自己这一面的 ${size} 行，每行从左到右。`,
  pictured: (face) => `图中是你录入的${faces[face]}面，请对照魔方检查。`,
  pickToCorrect: "要修改色块或重新输入某一面，请在下方选择那一面。",
  label: (size) => `从上到下 ${size} 行，每行 ${size} 个颜色`,
  help: "可用“白黄红橙绿蓝”、依次对应的 W Y R O G B，或 🟩 等方块。行与行之间换行或加空格。",
  slips: (face, size) => ({
    "not-a-colour": ({ row, found }) =>
      `${faces[face]}面第 ${row} 行的 ${quote(found)} 不是颜色。请用“白黄红橙绿蓝”、依次对应的 \`W Y R O G B\`，或彩色方块。`,
    "row-length": ({ row, count }) => `${faces[face]}面第 ${row} 行有 ${count} 个色块，应为 ${size} 个。`,
    "row-count": ({ count }) => `${faces[face]}面有 ${count} 行，应为 ${size} 行。`,
    "face-length": ({ count }) =>
      `${faces[face]}面有 ${count} 个色块，应为 ${size} 行，每行 ${size} 个。每行单独写一行，我就能指出是哪一行有误。`,
  }),
  kept: "内容都还在：其他面已保留，重新打开表单时会带上你输入的文字。",
  otherCentre: (typed, expected) =>
    `这一面的中心块是${colours[typed]}色，而我预期的是${colours[expected]}色。如果录错了面，请修改；否则请保持这个拿法继续。`,
  amiss: (face) => `${faces[face]}面和其他面对不上：它们拼出了不该有的块。请核对颜色和魔方的拿法。`,
  clash: (suspects) => `${suspects.map((face) => `${faces[face]}面`).join("、")}互相对不上。请逐一核对颜色和拿法。`,
};
