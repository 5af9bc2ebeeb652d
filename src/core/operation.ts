import type { Label, Language, Worded } from "./language.js";
import { type Given, type GivenOf, type OptionSet, readOptions, type ValuesOf } from "./option.js";
import type { Problem } from "./problem.js";
import type { Noted, Picture, Report } from "./report.js";
import type { Services } from "./services.js";

/** What Discord and the CLI need to offer something under a name. */
export interface Command<Options extends OptionSet = OptionSet> {
  readonly name: string;
  readonly label: Worded<Label>;
  readonly options: Options;
  /** Options that work, shown after a refusal. */
  readonly example?: NoInfer<GivenOf<Options>>;
}

/** A result in motion, as a GIF that a worker draws. */
export interface Animation {
  readonly name: string;
  readonly alt: string;
  /** Says which part of the result it shows, if that is not all of it. */
  readonly note?: string;
  /** Given a PNG whose place it takes, it opens on that picture for long enough to read it. */
  draw(services: Services, still?: Uint8Array): Promise<Uint8Array>;
}

/** How much of a long animation to draw. A chat has buttons for the later parts, but a saved file needs them all. */
export type Extent = "opening" | "whole";

/** One thing that a puzzle can do. Its slash command, its CLI subcommand and its library function all come from it. */
export interface Operation<
  Options extends OptionSet = OptionSet,
  Request = unknown,
  Done = unknown,
  Result extends Noted = Noted,
> extends Command<Options> {
  readonly example: NoInfer<GivenOf<Options>>;
  /** Its report gives a solution away, which a chat may want to hide. */
  readonly spoils?: boolean;
  /** Validates the options. It must be quick, so that Discord can refuse in private before it defers a public reply. */
  check(values: ValuesOf<Options>): Request;
  run(request: Request, services: Services): Done | Promise<Done>;
  /** For the library and `--json`. */
  result(done: Done, language: Language): Result;
  /** For Discord and the terminal. */
  report(done: Done, language: Language): Report;
  /** What the option `animate` asks for; undefined where nothing moves. */
  animation?(done: NoInfer<Done>, language: Language, extent: Extent): Animation | undefined;
  /** A picture of what is wrong, for a refusal that has one. */
  illustrate?(problem: Problem, values: ValuesOf<Options>, language: Language): Picture | undefined;
}

/** Infers an operation's types from its parts. */
export function operation<Options extends OptionSet, Request, Done, Result extends Noted>(
  definition: Operation<Options, Request, Done, Result>,
): Operation<Options, Request, Done, Result> {
  return definition;
}

/** An operation's options as a caller gives them, with the required ones marked so. */
export type OptionsOf<Of extends Command> = GivenOf<Of["options"]> & {
  -readonly [Name in keyof Of["options"] as Of["options"][Name] extends { required: true } ? Name : never]: Given<
    Of["options"][Name]
  >;
};

/** Reads and checks options that come from somewhere else than the operation's own command. */
export function requestFor<Options extends OptionSet, Request>(
  { options, check }: Pick<Operation<Options, Request>, "options" | "check">,
  given: NoInfer<GivenOf<Options>>,
): Request {
  return check(readOptions(options, given));
}
