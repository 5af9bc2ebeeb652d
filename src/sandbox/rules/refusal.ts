import { STATUS_CODES } from "node:http";

const ERRORS = {
  10002: [404, "Unknown Application"],
  10003: [404, "Unknown Channel"],
  10008: [404, "Unknown Message"],
  10015: [404, "Unknown Webhook"],
  10062: [404, "Unknown interaction"],
  30015: [400, "Maximum number of attachments in a message reached (10)"],
  30032: [400, "Maximum number of application commands reached"],
  30034: [400, "Max number of daily application command creates has been reached (200)"],
  40005: [413, "Request entity too large"],
  40060: [400, "Interaction has already been acknowledged."],
  40094: [400, "This interaction has hit the maximum number of follow up messages"],
  50001: [403, "Missing Access"],
  50006: [400, "Cannot send an empty message"],
  50008: [400, "Cannot send messages in a non-text channel"],
  50013: [403, "Missing Permissions"],
  50027: [401, "Invalid Webhook Token"],
  50035: [400, "Invalid Form Body"],
  50045: [400, "File uploaded exceeds the maximum size"],
  50109: [400, "The request body contains invalid JSON."],
  50240: [400, "You cannot remove this app's Entry Point command in a bulk update operation."],
  160005: [403, "Thread is locked"],
} as const;

export type ErrorCode = keyof typeof ERRORS;

export interface ErrorBody {
  message: string;
  code: number;
  errors?: object;
  retry_after?: number;
  global?: boolean;
}

/** An error response of the REST API, in Discord's shape. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly body: ErrorBody,
    readonly headers: Record<string, string> = {},
  ) {
    super(`${body.code} ${body.message}${body.errors ? ` ${JSON.stringify(body.errors)}` : ""}`);
  }

  static of(code: ErrorCode, errors?: object): Refusal {
    const [status, message] = ERRORS[code];
    return new Refusal(status, { message, code, ...(errors && { errors }) });
  }

  /** An error that has only an HTTP status, which Discord gives the code 0. */
  static plain(status: number): Refusal {
    return new Refusal(status, { message: `${status}: ${STATUS_CODES[status]}`, code: 0 });
  }
}
