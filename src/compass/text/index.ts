import { translated } from "../../core/language.js";
import type { Group } from "../model/terms.js";
import { en } from "../../locales/en/compass.js";
import { lampsOfAll } from "./lamps.js";
import { zh } from "../../locales/zh/compass.js";

export type CompassText = typeof en;
export const compassText = translated({ en, zh });

export function explainGroup(group: Group, text: CompassText): string {
  return `${lampsOfAll([group])} ${text.groups[group]}`;
}
