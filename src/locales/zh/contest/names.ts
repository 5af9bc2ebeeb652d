import { literalName } from "../../../core/sentences.js";
import type * as en from "../../en/contest/names.js";

export const untitled = "比赛";

export const roundName: typeof en.roundName = ({ title, number }) =>
  `${literalName(title ?? untitled)} · 第 ${number} 轮`;

export const formats: typeof en.formats = {
  a: "五次去头尾平均",
  m: "三次平均",
  1: "一次机会",
  2: "两次取最好",
  3: "三次取最好",
  5: "五次取最好",
};
