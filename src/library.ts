import { languageOf } from "./core/language.js";
import type { Command, Noted, Operation, OptionsOf } from "./core/operation.js";
import { type OptionSet, readOptions } from "./core/option.js";
import { TurnwiseError } from "./core/problem.js";
import { servicesWith } from "./core/services.js";
import { coreText } from "./core/text.js";
import { createPools, messageFor } from "./puzzles.js";

/** A program may hand the library a whole batch at once. */
const BATCH_QUEUE = 1000;

const services = servicesWith(createPools(BATCH_QUEUE), () => process.env.DISCORD_API_URL);

/** Every function takes this beside its own options. */
export interface InLanguage {
  /** The language of notes and error messages: `en` (the default) or `zh`. */
  lang?: string;
}

export type LibraryFunction<Of extends Operation> = (
  options?: OptionsOf<Of> & InLanguage,
) => Promise<ReturnType<Of["result"]>>;

/** An operation as a function, which checks its argument whatever its type claims. */
export function libraryFunction<Options extends OptionSet, Request, Done, Result extends Noted>(
  operation: Operation<Options, Request, Done, Result>,
): LibraryFunction<typeof operation> {
  const known = [...Object.keys(operation.options), "lang"];
  return async (given: unknown = {}) => {
    const language = languageOf(isOptions(given) && given.lang);
    let notes: string[] = [];
    try {
      if (!isOptions(given)) throw notOptions(given, operation);
      const unknown = Object.keys(given).filter(
        (name) => !known.includes(name) && given[name] !== undefined && given[name] !== null,
      );
      notes = unknown.map((name) => coreText(language).unknownOption(name, known));
      const result = operation.result(
        await operation.run(operation.check(readOptions(operation.options, given)), services),
        language,
      );
      result.notes.unshift(...notes);
      return result;
    } catch (error) {
      // A misspelt option is often why another is missing.
      if (error instanceof TurnwiseError) error.message = [messageFor(error.problem, language), ...notes].join("\n");
      throw error;
    }
  };
}

/** Such as `Object` for any class's instance, `Array`, `Promise` or `Null`. */
function kindOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice("[object ".length, -1);
}

function isOptions(given: unknown): given is Record<string, unknown> {
  return ["Object", "Module"].includes(kindOf(given));
}

function notOptions(given: unknown, { example = {} }: Command): TurnwiseError {
  const found = given === Object(given) ? kindOf(given) : String(given);
  const fields = Object.entries(example).map(([name, value]) => `${name}: ${JSON.stringify(value)}`);
  return new TurnwiseError({
    code: "bad-option",
    option: "options",
    found,
    allowed: ["object"],
    example: `{ ${fields.join(", ")} }`,
  });
}
