/** `/contest forget`. Its buttons work anywhere, so that someone who has left a server can still be forgotten there. */

import { forget, serversKnowing } from "../../src/contest/erasure.js";
import type { Language } from "../../src/core/language.js";
import { type Message, plainMessage, reply, slowReply } from "../../src/discord/answer.js";
import type { Context } from "../../src/discord/interaction.js";
import { contestText } from "../../src/locales/index.js";
import type { Store } from "../../src/store/store.js";
import { type Button, button, buttonRows } from "../shared/controls/components.js";
import { type ControlHandler, onControl, type Subcommand, subcommand } from "../shared/define.js";
import { messageOf } from "../shared/message.js";
import { forgetControl } from "./ids.js";

export function forgetCommand(store: Store): Subcommand {
  return subcommand({
    name: "forget",
    label: (language) => contestText(language).commands.forget,
    options: {},
    run: (_, context) => slowReply("private", () => question(store, context)),
  });
}

export function forgetButton(language: Language): Button {
  return button(contestText(language).forget.button, forgetControl.idFor({ button: "ask" }));
}

export function forgetHandler(store: Store): ControlHandler {
  return onControl(forgetControl, ({ button: pressed }, use) => {
    const words = contestText(use.language).forget;
    if (pressed === "ask") return slowReply("private", () => question(store, use));
    if (pressed === "cancel") return reply("update", plainMessage(words.cancelled));
    return slowReply("update", async () => {
      const servers = await store.read((db) => serversKnowing(db, use.user.id));
      await forget(
        store,
        use,
        use.user.id,
        pressed === "here" ? servers.filter((id) => id === use.server?.id) : servers,
      );
      return plainMessage(pressed === "here" ? words.doneHere : words.done);
    });
  });
}

async function question(store: Store, { user, server, language }: Context): Promise<Message> {
  const words = contestText(language).forget;
  const servers = await store.read((db) => serversKnowing(db, user.id));
  if (servers.length === 0) return plainMessage(words.nothing);
  const isHereToo = servers.length > 1 && servers.some((id) => id === server?.id);
  const rows = buttonRows(
    button(words.everywhere, forgetControl.idFor({ button: "everywhere" }), { danger: true }),
    isHereToo ? button(words.here, forgetControl.idFor({ button: "here" })) : undefined,
    button(contestText(language).buttons.cancel, forgetControl.idFor({ button: "cancel" })),
  );
  return messageOf(
    { lines: [{ text: words.heading, style: "heading" }, { text: words.ask(servers.length) }] },
    { language },
    rows,
  );
}
