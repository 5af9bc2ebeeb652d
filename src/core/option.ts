import type { Label, Language, Worded } from "./language.js";

export interface Suggestion {
  readonly name: string;
  readonly value: string;
}

/** Discord takes one file in an option, so a list of files is several options there. */
export interface Slot {
  readonly name: string;
  readonly label: Worded<Label>;
}

/** How a front asks for an option: freely, with suggestions, from a list, or as files. */
export type Prompt =
  | {
      readonly kind: "text";
      readonly suggest?: (typed: string, language: Language) => Suggestion[];
      /** What the CLI's help calls the value. */
      readonly hint?: string;
    }
  | { readonly kind: "words"; readonly choices: readonly { readonly value: string; readonly name: Worded }[] }
  | { readonly kind: "numbers"; readonly choices: readonly { readonly value: number; readonly name: string }[] }
  | { readonly kind: "count"; readonly most: number }
  | { readonly kind: "switch" }
  /** Only Discord has these two. */
  | { readonly kind: "member" }
  | { readonly kind: "channel" }
  | { readonly kind: "files"; readonly slots: readonly Slot[]; readonly alias?: string };

/** An option, read alike on every front that offers it. */
export interface Option<Value = unknown> {
  readonly label: Worded<Label>;
  readonly prompt: Prompt;
  /** Set by `required`, which also enforces it. */
  readonly required?: boolean;
  /** Set by `offDiscord`. */
  readonly isOffDiscord?: boolean;
  /** Validates and converts what was given. A caller in plain JavaScript may have passed anything. */
  read(given: unknown, name: string): Value;
}

/** An option whose value has another shape than what a caller gives. */
export interface GivenAs<Given> {
  /** Only its type is used. */
  readonly givenAs?: Given;
}

export type Given<Of extends Option> = NonNullable<"givenAs" extends keyof Of ? Of["givenAs"] : ReturnType<Of["read"]>>;

export type OptionSet = { readonly [name: string]: Option };

/** Options once they have been read. */
export type ValuesOf<Options extends OptionSet> = {
  readonly [Name in keyof Options]: ReturnType<Options[Name]["read"]>;
};

/** Options as a caller gives them. */
export type GivenOf<Options extends OptionSet> = {
  -readonly [Name in keyof Options]?: Given<Options[Name]>;
};

/** Reads the declared options, and ignores any other key. */
export function readOptions<Options extends OptionSet>(options: Options, given: object): ValuesOf<Options> {
  const values: Record<string, unknown> = {};
  for (const name in options) values[name] = options[name].read(givenFor(name, options[name], given), name);
  return values as ValuesOf<Options>;
}

/** Every name that an option may be given under, its own first. */
export function namesOf(name: string, { prompt }: Option): string[] {
  if (prompt.kind !== "files") return [name];
  return [...new Set([name, prompt.alias ?? name, ...prompt.slots.map((slot) => slot.name)])];
}

/** Files are gathered from under all of their names. An empty slot leaves a gap, so the others keep their numbers. */
function givenFor(name: string, option: Option, given: object): unknown {
  if (option.prompt.kind !== "files") return Reflect.get(given, name);
  const slots = option.prompt.slots.map((slot) => slot.name);
  const lists = namesOf(name, option).filter((other) => !slots.includes(other));
  return [
    ...lists.flatMap((list) => Reflect.get(given, list) ?? []),
    ...slots.flatMap((slot) => Reflect.get(given, slot)),
  ];
}
