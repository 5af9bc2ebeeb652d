/** The bodies of the bot's requests, and what is logged of them for tests to read. */

import type { IncomingMessage } from "node:http";
import { Field } from "../rules/field.js";
import { type ErrorBody, Refusal } from "../rules/refusal.js";
import type { Upload } from "./cdn.js";

const LARGEST_REQUEST = 25 * 2 ** 20;

/** What a request carries: JSON, and files by the n of `files[n]`. */
export interface Submission {
  body: Field;
  files: Map<string, Upload>;
}

/** Reads a JSON or a multipart body. */
export async function readSubmission(request: IncomingMessage): Promise<Submission> {
  const bytes = await readBytes(request, LARGEST_REQUEST);
  const contentType = request.headers["content-type"] ?? "";
  if (bytes.length === 0) return { body: new Field(undefined), files: new Map() };
  if (contentType.startsWith("application/json")) return { body: parseJson(String(bytes)), files: new Map() };
  return contentType.startsWith("multipart/form-data") ? parseMultipart(bytes, contentType) : refuseContent();
}

export function readBytes(request: IncomingMessage, limit: number): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    // An oversized body is read to its end, or its sender would see a broken pipe instead of the refusal.
    request.on("data", (chunk: Buffer) => {
      size += chunk.length;
      if (size <= limit) chunks.push(chunk);
    });
    request.on("end", () => (size <= limit ? resolve(Buffer.concat(chunks)) : reject(Refusal.of(40005))));
    request.on("error", reject);
  });
}

function parseJson(text: string): Field {
  try {
    return new Field(JSON.parse(text));
  } catch {
    throw Refusal.of(50109);
  }
}

async function parseMultipart(bytes: Buffer, contentType: string): Promise<Submission> {
  const form = await new Response(bytes, { headers: { "content-type": contentType } }).formData().catch(refuseContent);
  let body = new Field({});
  const files = new Map<string, Upload>();
  for (const [name, part] of form) {
    const index = /^files\[(\d+)\]$/.exec(name)?.[1];
    if (typeof part !== "string" && index)
      files.set(index, { name: part.name, bytes: new Uint8Array(await part.arrayBuffer()) });
    else if (typeof part === "string" && name === "payload_json") body = parseJson(part);
    else body.unsupported("form parts other than payload_json and files[n]");
  }
  return { body, files };
}

function refuseContent(): never {
  return new Field(undefined).refuse("CONTENT_TYPE_INVALID", "Expected JSON or multipart/form-data.");
}

export interface LoggedRequest {
  method: string;
  /** Without `/api/v10` and the query. */
  path: string;
  /** The JSON body, or the `payload_json` of a multipart one. */
  body: unknown;
  fileNames: string[];
  status: number;
  error?: ErrorBody;
}
