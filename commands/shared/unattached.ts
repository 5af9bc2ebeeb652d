/** A reply whose files can't be sent. It says why, and names none that isn't there. */

import type { Language } from "../../src/core/language.js";
import { type File, type FileTrouble, isCovered, type Message, plainMessage } from "../../src/discord/answer.js";
import { chatText } from "../../src/locales/index.js";
import { asCode, covered, smallPrint } from "./message.js";

/** Discord allows an app that a user has installed five follow-ups, and the reply may need two. */
const MOST_SEQUELS = 3;
const LONGEST_PIECE = 1800;

/** Discord's 2,000, less room for the line that sharing adds. */
const LONGEST_WITH_A_NOTE = 1920;

/** The next best message: with a still in its animation's place, or else with no files, and those of text sent after it. */
export function lighter(message: Message, trouble: FileTrouble, language: Language): Message {
  const text = chatText(language);
  const gif = message.files.find(({ name }) => name.endsWith(".gif"));
  const others = message.files.filter((file) => file !== gif);
  const keepsOthers = gif && trouble !== "forbidden" && trouble !== "restarting";
  const dropped = keepsOthers ? [gif] : message.files;
  const files = keepsOthers ? [...(gif.still ? [gif.still] : []), ...others] : [];
  const texts = dropped.flatMap(sequelsOf);
  const sequels = [...(texts.length <= MOST_SEQUELS ? texts : []), ...(message.sequels ?? [])];
  const what = dropped.every((file) => file === gif) ? "animation" : "files";
  return without({ ...message, files, sequels }, dropped, text.notSent(what, text.fileTroubles[trouble]));
}

/** A message's words and controls, made true for the lack of these files. */
export function without(message: Message, lacked: readonly Omit<File, "data">[], note: string): Message {
  const fits = message.content.length + note.length < LONGEST_WITH_A_NOTE;
  const reword = (content: string): string =>
    lacked.reduce((rest, { mention }) => (mention ? rest.replace(...mention) : rest), content) +
    (fits ? smallPrint(note) : "");
  return {
    ...message,
    content: reword(message.content),
    privateContent: message.privateContent && reword(message.privateContent),
    sequels: fits ? message.sequels : [plainMessage(`-# ${note}`), ...(message.sequels ?? [])],
    rows: lacked.some(({ answersControls }) => answersControls) ? [] : message.rows,
  };
}

/** A text file as messages, under the label of the line that it stood for. */
function sequelsOf(file: File): Message[] {
  if (file.label === undefined) return [];
  return piecesOf(new TextDecoder().decode(file.data).trim()).map((piece, index) => {
    const shown = isCovered(file) ? covered(asCode(piece)) : asCode(piece);
    return plainMessage(index === 0 ? `${file.label}\n${shown}`.trim() : shown);
  });
}

/** Cut between lines where that is possible, and otherwise between moves. */
function piecesOf(text: string): string[] {
  if (text.length <= LONGEST_PIECE) return [text];
  const cuts = ["\n", " "].map((mark) => text.lastIndexOf(mark, LONGEST_PIECE));
  const cut = cuts.find((at) => at > 0) ?? LONGEST_PIECE;
  return [text.slice(0, cut), ...piecesOf(text.slice(cut).trimStart())];
}
