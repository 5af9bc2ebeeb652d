import { answerTo } from "./app.js";

/** Uses a command of the Apps menu on one of the bot's own replies. */
export function useApp(name: string, { content, rows, files = [] }, { isPrivate = false } = {}) {
  const attachments = files.map(({ name }) => ({ filename: name }));
  const target = { content, text: content, rows, attachments, pictures: [], isOurs: true, isPrivate };
  return answerTo({ kind: "message-command", name, target });
}

/** The stickers that Draw cube finds in a reply. */
export async function drawnFrom(message, seen = {}) {
  return /State: `(\w+)`/.exec((await useApp("Draw cube", message, seen)).message.content)[1];
}
