import { translated } from "../../core/language.js";
import { en } from "../../locales/en/cube/index.js";
import { zh } from "../../locales/zh/cube/index.js";

export type CubeText = typeof en;
export const cubeText = translated<CubeText>({ en, zh });
