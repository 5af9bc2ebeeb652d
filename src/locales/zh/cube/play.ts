import type { play as english } from "../../en/cube/play.js";
import { cube } from "./names.js";

export const play: typeof english = {
  whole: (size, moves) => `${cube(size)}，共 ${moves} 步`,
  span: (first, last, total) => `第 ${first === last ? first : `${first} 至 ${last}`} 步，共 ${total} 步`,
  parts: { back: "上一段", next: "下一段" },
  mirrors: "三张小图是左、后、底面的镜像。",
  only: (moves) => `动画只演示前 ${moves} 步。`,
  alt: (size, moves) => `${cube(size)}的立体动画，演示 ${moves} 步转动`,
};
