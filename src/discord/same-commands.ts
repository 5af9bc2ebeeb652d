import { isDeepStrictEqual } from "node:util";

interface Command {
  readonly name: string;
  readonly type?: number;
}

/** Discord adds these. Every other field is compared, known to this program or not. */
const ASSIGNED = ["id", "application_id", "guild_id", "version", "name_localized", "description_localized"];
/** These mean nothing for a guild's commands. */
const GLOBAL_ONLY = ["contexts", "integration_types", "dm_permission"];
const TRUE_BY_DEFAULT = ["dm_permission", "default_permission"];

export function withoutAssigned<Part extends object>(part: Part): Part {
  return Object.fromEntries(Object.entries(part).filter(([key]) => !ASSIGNED.includes(key))) as Part;
}

/** Whether uploading `wanted` would change nothing. */
export function areSameCommands(current: readonly Command[], wanted: readonly Command[], isGlobal: boolean): boolean {
  const ignored = isGlobal ? ASSIGNED : [...ASSIGNED, ...GLOBAL_ONLY];
  const keyOf = ({ type, name }: Command): string => `${type} ${name}`;
  const essenceOf = (commands: readonly Command[]): unknown =>
    JSON.parse(
      JSON.stringify(
        commands.toSorted((a, b) => keyOf(a).localeCompare(keyOf(b))),
        withoutUntranslated,
      ),
      (key, value) => {
        if (ignored.includes(key) || isDefault(key, value)) return undefined;
        return Array.isArray(value) && typeof value[0] === "number" ? new Set(value) : value;
      },
    );
  return isDeepStrictEqual(essenceOf(current), essenceOf(wanted));
}

/** A replacer that leaves out each localisation that equals its field's default text, as Discord may. */
function withoutUntranslated(this: Record<string, unknown>, key: string, value: unknown): unknown {
  const field = /^(.+)_localizations$/.exec(key)?.[1];
  if (!field || !value) return value;
  return Object.fromEntries(Object.entries(value).filter(([, text]) => text !== this[field]));
}

/** Discord fills in some defaults, and leaves out others. A zero is no default. */
function isDefault(key: string, value: unknown): boolean {
  if (typeof value === "boolean") return value === TRUE_BY_DEFAULT.includes(key);
  return value === null || value === "" || (typeof value === "object" && Object.keys(value).length === 0);
}
