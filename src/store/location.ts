import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

/** An SQLite file, or the address of a PostgreSQL database. */
export type Location = { readonly file: string } | { readonly url: string };

export const DEFAULT_DATABASE_URL = "file:data/turnwise.db";

/** Undefined for a text that names neither. */
export function locationOf(text: string): Location | undefined {
  // An address with no host names a socket, which URL does not allow after a user's name.
  if (/^postgres(ql)?:\/\//i.test(text)) return URL.canParse(text.replace("@/", "@host/")) ? { url: text } : undefined;
  if (/^file::|%(?![\da-f]{2})/i.test(text)) return undefined;
  if (/^file:\/\/\/./i.test(text)) return { file: fileURLToPath(text) };
  const path =
    /^file:(?:\/\/)?([^?]*[^?/\\])$/i.exec(text)?.[1] ?? /^(?![a-z]{2,}:).+\.(?:db|sqlite3?)$/i.exec(text)?.[0];
  return path === undefined || path.startsWith("~") ? undefined : { file: resolve(path) };
}

/** To show a host which database is meant, without its password. */
export function nameOf(location: Location): string {
  return "file" in location ? location.file : location.url.replace(/\?.*/, "").replace(/\/\/.*@/, "//");
}
