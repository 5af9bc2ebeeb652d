import { translated } from "../../core/language.js";
import type { Group } from "../model/compass.js";
import { en } from "./en.js";
import { lampsOfAll } from "./lamps.js";
import { zh } from "./zh.js";

export type CompassText = typeof en;
export const compassText = translated({ en, zh });

export function explainGroup(group: Group, text: CompassText): string {
  return `${lampsOfAll([group])} ${text.groups[group]}`;
}
