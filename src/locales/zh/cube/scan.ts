import type * as en from "../../en/cube/scan.js";
import { colours, cube, faces, piece } from "./names.js";

export const scan: typeof en.scan = {
  photos: ["照片", "每面一张照片，顺序不限；或两张对角的照片；或一张展开图"],
  photo: (number) => [
    `照片${number}`,
    number === 1 ? "一个面、一个角或一张展开图。不填则可一次选好所有照片" : "另一张照片",
  ],
  size: ["阶数", "魔方的阶数；不填则从图片判断"],
  mirrored: ["镜像", "照片是否左右翻转，如前置摄像头所拍"],
  scheme: ["颜色读法", "颜色按所见读取、红橙互换，或是常见配色的镜像"],

  form: {
    title: "识别魔方",
    how: "在均匀的光线下，正对着**六个面各拍一张**，手指不要挡住色块。\n顺序和方向不限，但拍照中途**不要转动任何一层**。",
    titleForMore: "补充照片",
    howForMore: "给缺少或不清楚的面各拍一张，方向不限。\n之前的识别结果还在，所以**不要转动任何一层**。",
    label: "照片",
  },

  repeat: (first, second) => `第 ${first} 张和第 ${second} 张图片是同一个面。`,
  seenBefore: (number) => `第 ${number} 张图片里的面之前已经拍过了。`,
  misfit: "和其他图片对不上，没有使用。",
  sameCube: "拍的是同一个魔方吗？中途有没有转动过某一层？",
  addedMisfits: "新图片和之前的对不上，没有使用。如果中途转动过某一层，请用 `/魔方 识图` 重新开始。",
  jumbled: "这些图片拼不成同一个魔方。拍照中途是不是转动过某一层？",
  schemes: {
    japanese: "这个魔方是日式配色：白色对面是蓝色。",
    mirrored: "这个魔方的配色是常见配色的镜像。",
    other: "这个魔方的配色不常见。",
  },
  byCentres: (centres) => `中心块为${centres.map((colour) => `${colours[colour]}色`).join("、")}的面`,
  byPlaces: (missing) => missing.map((face) => `${faces[face]}面`).join("、"),
  byCount: (missing) => `六个面中的 ${missing} 个`,
  forced: (missing) => `没有看到${missing}，但根据其他色块只有一种可能。`,

  startingGrip: ({ by, top, front, right }) =>
    by === "centres"
      ? `起始拿法：${colours[top]}色中心块朝上，${colours[front]}色中心块朝向自己。`
      : `起始拿法：${piece([top, front, right])}在右前上方，${colours[top]}色朝上，${colours[front]}色朝向自己。`,
  yourCube: (size) => `你的${cube(size)}`,
  missing: (missing) => `还没有看到${missing}。`,
  severalFit: (cubes) => `这些面可以拼成 ${cubes} 种真实的魔方。`,
  unsure: (stickers) => `有 ${stickers} 个色块不能确定。`,
  sayIfMirrored: "把 `mirrored` 设为 true 或 false，可以缩小范围。",
  answersKept: "你点按过的颜色已保留。",
  retakeOrTap: "可以重新拍照识别，也可以自己点按录入颜色。",
  holdAsPictured: "对照图片拿好魔方：F 面朝向自己，U 面朝上。灰色和带标记的色块不用管。",

  lookAt: (face, row, column, guess) => `• ${faces[face]}面第 ${row} 行第 ${column} 列是${colours[guess]}色吗？`,
  andMore: (stickers) => `• 另有 ${stickers} 个，可用 \`--png\` 标出，或用 \`--json\` 列出。`,
  retake: "请重新拍摄所有照片，中途不要转动任何一层。",
  scanAgain: "请拍齐每个面后重新识别，或手动填写其余色块。",
  goOn: (hasBlanks) =>
    `请对照魔方核对字母（W Y R O G B 即白黄红橙绿蓝；按前、右、后、左、顶、底排列），${hasBlanks ? "填好每个 ?" : "改正有误的"}，然后运行：`,
  pickOne: "请对照魔方（W Y R O G B 即白黄红橙绿蓝；按前、右、后、左、顶、底排列），运行相符的那一条：",
};
