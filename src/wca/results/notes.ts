import type { Language } from "../../core/language.js";
import { say } from "../../core/sentences.js";
import { puzzleText } from "../../locales/index.js";
import type { ResultNote } from "./problems.js";

export type { ResultNote };

export function explainResultNote(note: ResultNote, language: Language): string {
  return say(puzzleText(language).results.notes, note.code, note);
}
