import {
  type APIApplicationCommand,
  ApplicationCommandType,
  ComponentType,
  InteractionType,
} from "discord-api-types/v10";
import { snowflake } from "../server/application.js";
import type { Attachment, Upload } from "../server/cdn.js";
import type { Discord } from "../server/discord.js";
import type { Exchange, Invocation } from "../server/interaction.js";
import { blankMessage, isVisibleTo, type Message, messagePayload, type Origin } from "../server/message.js";
import { NotPossible } from "../text.js";
import { buttonsOf, fillModal, findButton, findMenu, type ModalValues } from "./controls.js";
import { contentsOf, type Draft } from "./draft.js";
import { Persona, type UserOptions } from "./persona.js";
import { Resolved } from "./resolved.js";
import { isUpload, type OptionValues, SlashCommand } from "./slash-command.js";

interface Details {
  command?: Origin["command"];
  source?: Message;
  focusedType?: Invocation["focusedType"];
}

/**
 * Someone using Discord. An action resolves once its interaction has settled. It rejects with `NotPossible` where
 * Discord's client would not allow it, and with `NoAnswer` when the bot does not answer.
 */
export class User extends Persona {
  constructor(
    private readonly discord: Discord,
    options: UserOptions,
  ) {
    super(discord, options);
  }

  /** The commands on offer to this user, here. */
  commands(): APIApplicationCommand[] {
    const { registry } = this.discord;
    const global = registry.list().filter((each) => this.isOffered(each));
    return [...(this.guildId ? registry.list(this.guildId) : []), ...global].filter((each) => this.isPermitted(each));
  }

  /** What this user sees in the channel, oldest first. */
  messages(): Message[] {
    return this.discord.messages.list().filter((message) => isVisibleTo(message, this.channelId, this.id));
  }

  say(content: string, files: Upload[] = []): Message {
    return this.post({ content, files });
  }

  /** Sends a message that may have embeds, Components V2 or linked pictures. */
  post(draft: Draft): Message {
    this.checkChannel();
    const contents = contentsOf(draft, (file) => this.upload(file));
    const message = { ...blankMessage(snowflake(this.discord.application), this.channelId, this.user), ...contents };
    this.discord.messages.add(message);
    return message;
  }

  async command(path: string, values: OptionValues = {}): Promise<Exchange> {
    const command = new SlashCommand(this, path);
    const filled = command.fill(values);
    command.checkComplete(filled);

    const data = this.resolving((resolved) =>
      command.data(filled.map((option) => ({ ...option, value: resolved.refer(option.value) }))),
    );
    return this.interact(InteractionType.ApplicationCommand, data, { command: { name: path, isSlash: true } });
  }

  async autocomplete(path: string, name: string, typed: string, others: OptionValues = {}): Promise<Exchange> {
    const command = new SlashCommand(this, path);
    const option = command.option(name);
    if (!("autocomplete" in option && option.autocomplete)) throw new NotPossible(`"${name}" has no autocomplete.`);
    // While a command is being typed, people and channels are bare ids, and files are not sent.
    const filled = command
      .fill({ ...others, [name]: undefined })
      .flatMap(({ value, ...other }) =>
        isUpload(value) ? [] : { ...other, value: typeof value === "object" ? value.id : value },
      );
    const data = command.data([...filled, { name, type: option.type, value: typed, focused: true }]);
    return this.interact(InteractionType.ApplicationCommandAutocomplete, data, { focusedType: option.type });
  }

  async messageCommand(name: string, message: Message): Promise<Exchange> {
    const command = this.commands().find((each) => each.name === name && each.type === ApplicationCommandType.Message);
    if (!command) throw new NotPossible((words) => words.noCommand(name));
    const resolved = { messages: { [message.id]: messagePayload(this.current(message)) } };
    const { id, type, guild_id } = command;
    const data = { id, name, type, guild_id, target_id: message.id, resolved };
    return this.interact(InteractionType.ApplicationCommand, data, { command: { name, isSlash: false } });
  }

  /** Presses the button with this label, or this emoji. */
  async press(message: Message, label: string): Promise<Exchange> {
    return this.pressId(message, findButton(this.current(message), label).custom_id);
  }

  /** Presses a button that the user saw. Discord itself turns the press down if that has left the message since. */
  async pressId(message: Message, customId: string): Promise<Exchange> {
    const isThere = buttonsOf(this.current(message)).some((each) => "custom_id" in each && each.custom_id === customId);
    if (!isThere) throw new NotPossible((words) => words.buttonGone);
    const data = { component_type: ComponentType.Button, custom_id: customId };
    return this.interact(InteractionType.MessageComponent, data, { source: message });
  }

  /** Picks option values in one of the message's menus, counted from 0. */
  async select(message: Message, menuIndex: number, values: string[]): Promise<Exchange> {
    const { id, type, custom_id } = findMenu(this.current(message), menuIndex, values);
    const data = { id, component_type: type, custom_id, values };
    return this.interact(InteractionType.MessageComponent, data, { source: message });
  }

  /** Fills in the modal that an exchange ended with. */
  async submit({ modal, source }: Exchange, values: ModalValues): Promise<Exchange> {
    if (!modal) throw new NotPossible("The bot did not open a modal.");
    const data = this.resolving((resolved) => fillModal(modal, values, (file) => resolved.file(file)));
    return this.interact(InteractionType.ModalSubmit, data, { source });
  }

  /** The message as it is now, after any edits. */
  current(message: Message): Message {
    const current = this.discord.messages.postOf(message)?.message;
    if (!current) throw new NotPossible((words) => words.messageGone);
    if (!isVisibleTo(current, this.channelId, this.id)) throw new NotPossible("This user cannot see the message.");
    return current;
  }

  private upload(file: Upload): Attachment {
    return this.discord.cdn.host("user", this.channelId, file);
  }

  /** An interaction's `data`, with whatever it names by id. */
  private resolving(dataWith: (resolved: Resolved) => object): object {
    const resolved = new Resolved(this, (file) => this.upload(file));
    return resolved.addTo(dataWith(resolved));
  }

  private checkChannel(): void {
    if (this.channel?.isDeleted) throw new NotPossible("The channel has been deleted.");
  }

  private interact(type: InteractionType, data: object, { command, source, focusedType }: Details): Promise<Exchange> {
    this.checkChannel();
    const { user, owners, channelId, guildId, fileSizeLimit, forcesEphemeral, fields } = this;
    const message = source && messagePayload(this.current(source));
    const origin = { id: snowflake(this.discord.application), type, user, owners, command };
    const post = source && this.discord.messages.postOf(source);
    const invocation = { origin, channelId, guildId, fileSizeLimit, forcesEphemeral, focusedType, source: post };
    return this.discord.interact(invocation, { ...fields, data, message });
  }
}
