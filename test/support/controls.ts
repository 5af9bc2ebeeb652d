import { answerTo } from "./app.js";

const controlsOf = ({ rows }) => rows.flatMap(({ components }) => components);
export const named = (message, name: RegExp) =>
  controlsOf(message).find((each) => name.test(each.label ?? each.placeholder));

/** Presses a button, or picks the option whose label matches. */
export function use(message, name: RegExp, { option = /$^/, language = "en", isPrivate = true, ownerId = "1" } = {}) {
  const { custom_id: customId, options = [] } = named(message, name);
  const values = options.filter(({ label }) => option.test(label)).map(({ value }) => value);
  const posted = { ...message, attachments: [], isPrivate, ownerId };
  return answerTo({ kind: "control", customId, values, fields: {}, uploads: {}, message: posted, language });
}
