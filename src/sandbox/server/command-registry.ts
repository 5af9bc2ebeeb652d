import { EventEmitter } from "node:events";
import { isDeepStrictEqual } from "node:util";
import {
  type APIApplicationCommand,
  ApplicationCommandType,
  EntryPointCommandHandlerType,
} from "discord-api-types/v10";
import { checkCommands } from "../rules/commands.js";
import type { Field } from "../rules/field.js";
import { Refusal } from "../rules/refusal.js";
import { APPLICATION_ID, type Application, snowflake } from "./application.js";

type Json = Record<string, unknown>;

const MOST_CREATES = 200;
const ENTRY_POINT = {
  type: ApplicationCommandType.PrimaryEntryPoint,
  name: "launch",
  description: "Launch an activity",
  handler: EntryPointCommandHandlerType.DiscordLaunchActivity,
};

/** The registered commands. A guild id of `undefined` means the global ones. */
export class CommandRegistry extends EventEmitter<{ change: [] }> {
  /** How many bulk overwrites have been accepted. */
  puts = 0;
  private readonly scopes = new Map<string | undefined, { commands: APIApplicationCommand[]; creates: number }>();

  constructor(private readonly application: Application) {
    super();
    this.setMaxListeners(0);
    if (!application.entryPoint) return;
    const launch = {
      ...this.withDefaults(ENTRY_POINT, undefined),
      id: snowflake(this.application),
      version: snowflake(this.application),
    };
    this.scopes.set(undefined, { commands: [launch as APIApplicationCommand], creates: 0 });
  }

  get isEmpty(): boolean {
    return [...this.scopes.values()].every(({ commands }) => commands.every(isEntryPoint));
  }

  list(guildId?: string): APIApplicationCommand[] {
    return this.scopes.get(guildId)?.commands ?? [];
  }

  overwrite(guildId: string | undefined, body: Field): APIApplicationCommand[] {
    checkCommands(body, guildId ? [0, 1] : this.application.integrationTypes);
    let creates = this.scopes.get(guildId)?.creates ?? 0;
    const commands = (body.value as Json[]).map((sent) => {
      const filled = this.withDefaults(sent, guildId);
      const old = this.list(guildId).find(({ name, type }) => name === filled.name && type === filled.type);
      if (!old) creates++;
      if (old && isDeepStrictEqual(old, { ...filled, id: old.id, version: old.version })) return old;
      return {
        ...filled,
        id: old?.id ?? snowflake(this.application),
        version: snowflake(this.application),
      } as APIApplicationCommand;
    });
    if (this.list(guildId).some(isEntryPoint) && !commands.some(isEntryPoint)) throw Refusal.of(50240);
    if (creates > MOST_CREATES) throw Refusal.of(30034);
    this.scopes.set(guildId, { commands, creates });
    this.puts++;
    this.emit("change");
    return commands;
  }

  private withDefaults(sent: Json, guildId: string | undefined): Json {
    const { contexts = null, integration_types, dm_permission = true, ...command } = normalised(sent);
    const reach = {
      contexts,
      integration_types: integration_types ?? this.application.integrationTypes,
      dm_permission,
    };
    return {
      application_id: APPLICATION_ID,
      type: ApplicationCommandType.ChatInput,
      description: "",
      default_member_permissions: null,
      nsfw: false,
      ...command,
      ...(guildId ? { guild_id: guildId } : reach),
    };
  }
}

function isEntryPoint({ type }: APIApplicationCommand): boolean {
  return type === ApplicationCommandType.PrimaryEntryPoint;
}

/** Discord drops empty lists, false option flags and translations that change nothing. It reports none as null. */
function normalised(sent: Json): Json {
  const kept: Json = { name_localizations: null, ...("value" in sent ? {} : { description_localizations: null }) };
  for (const [key, value] of Object.entries(sent)) {
    if (value === null || (value === false && (key === "required" || key === "autocomplete"))) continue;
    if (key.endsWith("_localizations")) kept[key] = differing(value as Json, sent[key.replace("_localizations", "")]);
    else if (key !== "options" && key !== "choices") kept[key] = value;
    else if ((value as Json[]).length > 0) kept[key] = (value as Json[]).map(normalised);
  }
  return kept;
}

function differing(translations: Json, original: unknown): Json | null {
  const kept = Object.entries(translations).filter(([, text]) => text !== original);
  return kept.length > 0 ? Object.fromEntries(kept) : null;
}
