import type { Label, Language, Worded } from "../../src/core/language.js";
import type { Command } from "../../src/core/operation.js";
import type { OptionSet, ValuesOf } from "../../src/core/option.js";
import type { Problem } from "../../src/core/problem.js";
import type { Answer } from "../../src/discord/answer.js";
import type { Context, ControlUse } from "../../src/discord/interaction.js";
import type { PostedMessage, TargetMessage } from "../../src/discord/posted-message.js";
import type { Button } from "./controls/components.js";
import type { Control } from "./controls/custom-id.js";
import type { Precondition } from "./precondition.js";

export interface Subcommand<Options extends OptionSet = OptionSet> extends Command<Options> {
  run(values: ValuesOf<Options>, context: Context): Answer;
}

/** Defines a subcommand that is no operation, and gives `run` the types of its options. */
export function subcommand<Options extends OptionSet>(definition: Subcommand<Options>): Subcommand {
  return definition;
}

/** A command in a message's Apps menu. */
export interface MessageCommand {
  readonly name: Worded;
  /** The subcommand that does the same, with options that work. */
  readonly example: Command;
  run(target: TargetMessage, context: Context): Answer;
}

export interface ControlHandler {
  readonly name: string;
  readonly prefix: string;
  run(use: ControlUse): Answer;
}

export function onControl<State>(
  control: Control<State>,
  run: (state: State, use: ControlUse) => Answer,
): ControlHandler {
  return { name: control.name, prefix: control.prefix, run: (use) => run(control.stateOf(use.customId), use) };
}

/** Controls whose code is loaded when the first of them is used. All of their ids start alike. */
export interface LazyControls {
  readonly prefix: string;
  load(): Promise<ControlHandler[]>;
}

/** A slash command, with all that belongs to it. `puzzleCommand` makes one of a puzzle. */
export interface TopLevelCommand {
  readonly name: string;
  readonly label: Worded<Label>;
  /** It guards the subcommands, the message commands and the controls alike. */
  readonly precondition?: Precondition;
  readonly subcommands: readonly Subcommand[];
  readonly messageCommands: readonly MessageCommand[];
  readonly controls: readonly ControlHandler[];
  readonly lazyControls?: readonly LazyControls[];
  /** Throws the refusal for one of its own messages that no Apps command may read. */
  guardMessage?(message: PostedMessage): void;
  /** Buttons to go with a refusal. */
  waysOn?(problem: Problem, language: Language): Button[];
}
