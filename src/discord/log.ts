import { destination, type Logger, pino } from "pino";

export type { Logger };

/**
 * JSON lines on standard error. Standard output is kept for the few sentences that the admin has to read.
 * An error must be logged under the key `error`, which strips it of secrets.
 */
export function createLogger(level: string): Logger {
  const formatters = { level: (label: string): object => ({ level: label }) };
  const options = { level, base: undefined, formatters, serializers: { error: describeError } };
  return pino({ ...options, timestamp: pino.stdTimeFunctions.isoTime }, destination(2));
}

/**
 * What is safe to log of an error. Discord's errors also carry the request, with its token and the user's text, and
 * other errors quote their input.
 */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { name: typeof error };
  const { name, message, stack = "", cause, code, status } = error as Error & { code?: unknown; status?: unknown };
  return {
    name,
    code,
    status,
    message: message.replace(/(["'`]).*\1|https?:\/\/\S+/gs, "…"),
    stack: stack.split("\n").flatMap((line) => /^ {4}at (.*)/.exec(line)?.[1] ?? []),
    cause: cause === undefined ? undefined : describeError(cause),
  };
}
