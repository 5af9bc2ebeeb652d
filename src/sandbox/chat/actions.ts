import { ApplicationCommandOptionType as OptionType } from "discord-api-types/v10";
import { Recent } from "../../core/collections.js";
import { menusOf } from "../client/controls.js";
import { type OptionValue, type OptionValues, SlashCommand } from "../client/slash-command.js";
import type { Action, FileData, Outcome, Values } from "../page/protocol.js";
import type { Upload } from "../server/cdn.js";
import { type Exchange, NoAnswer } from "../server/interaction.js";
import type { Message } from "../server/message.js";
import { Failure, NotPossible } from "../text.js";
import type { BotProcess } from "./bot-process.js";
import { channelView } from "./view.js";
import type { Visitor } from "./visitor.js";

/** By the id of the interaction that opened each. */
const openForms = new Recent<string, Exchange>(50);

/** Carries out what is done on the page, through the same users as the tests. */
export async function perform(user: Visitor, action: Action, bot: BotProcess | undefined): Promise<Outcome> {
  try {
    const exchange = await act(user, action, bot);
    if (exchange?.modal) openForms.set(exchange.id, exchange);
    const form = exchange?.modal && { id: exchange.id, modal: exchange.modal };
    return { channel: channelView(user, bot?.state), form, choices: exchange?.choices };
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    const failure = { reachedBot: error instanceof NoAnswer, reason: error.messageIn(user.locale) };
    return { channel: channelView(user, bot?.state), failure };
  }
}

async function act(user: Visitor, action: Action, bot: BotProcess | undefined): Promise<Exchange | undefined> {
  // Discord would wait 3 s, and then say only that the application did not respond.
  const state = bot?.state ?? "online";
  if (state !== "online" && action.kind !== "say" && action.kind !== "restart") {
    throw new NotPossible((words) => words.botAway[state]);
  }
  switch (action.kind) {
    case "restart":
      await bot?.restart();
      return undefined;
    case "say":
      user.say(action.text, action.files.map(uploadOf));
      return undefined;
    case "command":
      return user.command(action.path, optionValuesOf(user, action));
    case "autocomplete":
      return user.autocomplete(action.path, action.option, action.typed, optionValuesOf(user, action));
    case "messageCommand":
      return user.messageCommand(action.name, find(user, action.messageId));
    case "press":
      return user.pressId(find(user, action.messageId), action.customId);
    case "select": {
      const message = find(user, action.messageId);
      const index = menusOf(message).findIndex(
        ({ custom_id, disabled, options }) =>
          custom_id === action.customId &&
          !disabled &&
          action.values.every((picked) => options.some(({ value }) => value === picked)),
      );
      if (index < 0) throw new NotPossible((words) => words.menuChanged);
      return user.select(message, index, action.values);
    }
    case "submit": {
      const opening = openForms.get(action.formId);
      if (!opening) throw new NotPossible((words) => words.formExpired);
      const values = Object.entries(action.values).map(([id, value]) => [
        id,
        typeof value === "string" ? value : value.map(uploadOf),
      ]);
      return user.submit(opening, Object.fromEntries(values));
    }
  }
}

function find(user: Visitor, id: string): Message {
  const message = user.messages().find((each) => each.id === id);
  if (!message) throw new NotPossible((words) => words.messageGone);
  return message;
}

function uploadOf({ name, base64 }: FileData): Upload {
  return { name, bytes: Buffer.from(base64, "base64") };
}

function optionValuesOf(user: Visitor, { path, values }: { path: string; values: Values }): OptionValues {
  const command = new SlashCommand(user, path);
  const entries = Object.entries(values);
  return Object.fromEntries(
    entries.map(([name, value]) => [name, optionValueOf(user, command.option(name).type, value)]),
  );
}

/** Text that names nobody is left as it is, for the command to refuse. */
function optionValueOf(user: Visitor, type: OptionType, value: Values[string]): OptionValue {
  if (typeof value === "object") return uploadOf(value);
  if (type === OptionType.User) return user.people().find(({ id }) => id === value) ?? value;
  if (type === OptionType.Channel) return user.channels().find(({ id }) => id === value) ?? value;
  return value;
}
