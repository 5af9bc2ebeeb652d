import { ranked } from "../../../core/collections.js";
import { COLOURS } from "../../../cube/model/terms.js";
import type { NamedPair } from "../../../cube/search/pairs.js";
import type { firstStep as english } from "../../en/cube/first-step.js";
import { colours } from "./names.js";

export const SLOTS = { FR: "右前", FL: "左前", BR: "右后", BL: "左后" };
const nameOf = (pair: NamedPair): string => `${pair.colours.map((colour) => colours[colour]).join("")}组`;

export const firstStep: typeof english = {
  startsWithRotation: (moves) => `从起始拿法算起，这就是解法开头的转体 \`${moves}\`。`,
  builtOn: (colour) => `底色是${colours[colour]}色。`,
  lengths: (lengths, besideQuarterTurns) =>
    `各色步数${besideQuarterTurns ? "（180° 算一步）" : ""}：${ranked(COLOURS, (colour) => -lengths[colour])
      .map((colour) => `${colours[colour]} ${lengths[colour]}`)
      .join("、")}。`,
  pairPlace: (pairs, colour) =>
    `${colours[colour]}色十字朝下，${pairs.map((pair) => `把${nameOf(pair)}放进${SLOTS[pair.slot]}槽`).join("，")}。`,
  otherPair: (pair, cross) => `${cross ? `${colours[cross]}色十字，` : ""}${nameOf(pair)}`,
  noCross: (colour) =>
    `还没有${colour ? `${colours[colour]}色` : ""}十字，所以连同第一组一起做。只要十字，请把目标设为“十字”（\`cross\`）。`,
  allPairsIn: (isLinedUp) => (isLinedUp ? "四组 F2L 都已经完成了。" : "转一下底层，四组 F2L 就都完成了。"),
  onward: {
    pair: "要继续，请把目标设为“下一组 F2L”（`pair`）。",
    "last-layer": "只剩顶层了。不填目标，把方法设为“CFOP”（`cfop`）或“简化 CFOP”（`two-look`）就能完成。",
  },
  onwardButtons: { pair: "下一组", "last-layer": "顶层" },
};
