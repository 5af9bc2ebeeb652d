import { translated } from "../../core/language.js";
import { en } from "./en/index.js";
import { zh } from "./zh/index.js";

export type CubeText = typeof en;
export const cubeText = translated<CubeText>({ en, zh });
