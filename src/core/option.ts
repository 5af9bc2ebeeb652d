import type { Label, Language, Worded } from "./language.js";

export interface Suggestion {
  readonly name: string;
  readonly value: string;
}

/** How a front asks for an option: freely, with suggestions, from a list, or as a file. */
export type Prompt =
  | { readonly kind: "text"; readonly suggest?: (typed: string, language: Language) => Suggestion[] }
  | { readonly kind: "words"; readonly choices: readonly { readonly value: string; readonly name: Worded }[] }
  | { readonly kind: "numbers"; readonly choices: readonly { readonly value: number; readonly name: string }[] }
  | { readonly kind: "switch" }
  | { readonly kind: "file"; readonly describeAsPath: Worded };

/** An option, on every front alike. */
export interface Option<Value = unknown> {
  readonly label: Worded<Label>;
  readonly prompt: Prompt;
  /** Set by `required`, which also enforces it. */
  readonly required?: boolean;
  /** The value of whatever was given for it, which plain JavaScript may have filled with anything. */
  read(given: unknown, name: string): Value;
}

export type OptionSet = { readonly [name: string]: Option };

/** Options once they have been read. */
export type ValuesOf<Options extends OptionSet> = {
  readonly [Name in keyof Options]: ReturnType<Options[Name]["read"]>;
};

/** Options as a caller gives them. */
export type GivenOf<Options extends OptionSet> = {
  -readonly [Name in keyof Options]?: NonNullable<ValuesOf<Options>[Name]>;
};

/** Reads the options that there are, and passes over anything else. */
export function readOptions<Options extends OptionSet>(options: Options, given: object): ValuesOf<Options> {
  const values: Record<string, unknown> = {};
  for (const name in options) values[name] = options[name].read(Reflect.get(given, name), name);
  return values as ValuesOf<Options>;
}
