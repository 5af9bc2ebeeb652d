import type { RESTPostAPIApplicationCommandsJSONBody } from "discord-api-types/v10";
import type { Language } from "../core/language.js";
import type { Problem } from "../core/problem.js";
import type { Answer, FileTrouble, Message } from "./answer.js";
import type { Interaction } from "./interaction.js";

export interface Route {
  /** One of a fixed few, since it labels metrics and logs. */
  readonly name: string;
  readonly run: () => Answer;
}

/** The commands, as the Discord side sees them. */
export interface App {
  definitions(): RESTPostAPIApplicationCommandsJSONBody[];
  route(interaction: Interaction): Route;
  /** What to tell a user whose input was refused or, with no problem given, who met an unexpected error. */
  explain(problem: Problem | undefined, interaction: Interaction): Message;
  /** What to send in place of a message whose files could not be. It has fewer or smaller ones. */
  lighter(message: Message, trouble: FileTrouble, language: Language): Message;
}
