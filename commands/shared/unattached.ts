/** A reply whose files can't be sent. It says why, and names none that isn't there. */

import type { Language } from "../../src/core/language.js";
import { type File, type FileTrouble, isCovered, type Message } from "../../src/discord/answer.js";
import { chatText, inEveryLanguage } from "../../src/locales/index.js";
import { covered, spoilerName } from "./cover.js";
import { asCode } from "./message.js";
import { PAYLOAD_FILE } from "./question.js";

/** Discord allows an app that a user has installed five follow-ups, and the reply may need two. */
const MOST_SEQUELS = 3;
const LONGEST_PIECE = 1800;

/** Discord's 2,000, less room for the line that sharing adds. */
const LONGEST_WITH_A_NOTE = 1920;

/** What is said of an animation comes last, in small print. A shared copy has only the words to go by. */
const ANIMATION_NOTE = new RegExp(`\\n-# .*(${inEveryLanguage(({ animation }) => animation).join("|")}).*$`);

/** The next best message: with a still in its animation's place, or else with no files, and those of text sent after it. */
export function lighter(message: Message, trouble: FileTrouble, language: Language): Message {
  const text = chatText(language);
  const gif = message.files.find(({ name }) => name.endsWith(".gif"));
  const others = message.files.filter((file) => file !== gif);
  const keepsOthers = gif && trouble !== "forbidden" && trouble !== "restarting";
  const dropped = keepsOthers ? [gif] : message.files;
  const files = keepsOthers ? [...(gif.still ? [gif.still] : []), ...others] : [];
  const texts = dropped.flatMap((file) => sequelsOf(file, message.content));
  const sequels = [...(texts.length <= MOST_SEQUELS ? texts : []), ...(message.sequels ?? [])];
  const names = dropped.map(({ name }) => name);
  const what = dropped.every((file) => file === gif) ? "animation" : "files";
  return without({ ...message, files, sequels }, names, text.notSent(what, text.fileTroubles[trouble]), language);
}

/** A message's words and controls, made true for the lack of these files. */
export function without(message: Message, names: readonly string[], note: string, language: Language): Message {
  const { tooLong } = chatText(language);
  const fits = message.content.length + note.length < LONGEST_WITH_A_NOTE;
  const reword = (content: string): string => {
    const kept = names.some((name) => name.endsWith(".gif")) ? content.replace(ANIMATION_NOTE, "") : content;
    const reworded = names.flatMap(mentionsOf).reduce((rest, mention) => rest.replace(mention, tooLong), kept);
    return fits ? `${reworded}\n-# ${note}` : reworded;
  };
  return {
    ...message,
    content: reword(message.content),
    privateContent: message.privateContent && reword(message.privateContent),
    sequels: fits ? message.sequels : [{ content: `-# ${note}`, files: [], rows: [] }, ...(message.sequels ?? [])],
    // A question's buttons are answered from its file.
    rows: names.includes(PAYLOAD_FILE) ? [] : message.rows,
  };
}

/** Discord may have taken the spoiler's prefix off the name that the text gives. */
function mentionsOf(name: string): string[] {
  return [name, spoilerName(name, true)].flatMap((each) => inEveryLanguage(({ attached }) => attached(each)));
}

/** A text file as messages, under the label of the line that it stood for. */
function sequelsOf(file: File, content: string): Message[] {
  const mentions = mentionsOf(file.name);
  const line = content.split("\n").find((each) => mentions.some((mention) => each.includes(mention)));
  if (line === undefined) return [];
  const label = mentions.reduce((rest, mention) => rest.replace(mention, ""), line);
  return piecesOf(new TextDecoder().decode(file.data).trim()).map((piece, index) => {
    const shown = isCovered(file) ? covered(asCode(piece)) : asCode(piece);
    return { content: index === 0 ? `${label.trim()}\n${shown}`.trim() : shown, files: [], rows: [] };
  });
}

/** Cut between lines where that is possible, and otherwise between moves. */
function piecesOf(text: string): string[] {
  if (text.length <= LONGEST_PIECE) return [text];
  const cuts = ["\n", " "].map((mark) => text.lastIndexOf(mark, LONGEST_PIECE));
  const cut = cuts.find((at) => at > 0) ?? LONGEST_PIECE;
  return [text.slice(0, cut), ...piecesOf(text.slice(cut).trimStart())];
}
