import { app } from "../../commands/index.js";
import { LANGUAGES } from "../../src/text/languages.js";

/** What the commands answer, with no Discord in between. */
export async function answerTo(interaction: object) {
  const answer = app.route({ text: LANGUAGES.en, user: { id: "1", name: "User 1" }, ...interaction }).run();
  return answer.kind === "slow" ? answer.work() : answer;
}

/** Uses a control that sits on a private message. */
export function useControl(customId: string, { values = [], fields = {}, rows = [] } = {}) {
  const message = { content: "Posted", attachments: [], rows, isPrivate: true, ownerId: "1" };
  return answerTo({ kind: "control", customId, values, fields, message });
}
