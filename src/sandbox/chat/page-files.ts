import { readFile } from "node:fs/promises";
import type { ServerResponse } from "node:http";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { languagesScript } from "../text.js";

const CONTENT_TYPES: Record<string, string> = { html: "text/html", css: "text/css", js: "text/javascript" };

export async function servePageFile(path: string, response: ServerResponse): Promise<void> {
  const [, name, extension] = /^\/([a-z-]+\.(html|css|js))$/.exec(path === "/" ? "/index.html" : path) ?? [];
  const bytes = name && (await contentsOf(name));
  if (!bytes) return void response.writeHead(404).end();
  response.writeHead(200, {
    "content-type": `${CONTENT_TYPES[extension]}; charset=utf-8`,
    "content-security-policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
    "cache-control": "no-cache",
  });
  response.end(bytes);
}

async function contentsOf(name: string): Promise<Buffer | string | undefined> {
  if (name === "languages.js") return languagesScript();
  // This is the same from src/, from dist/ and from an installed copy.
  const root = dirname(createRequire(import.meta.url).resolve("turnwise/package.json"));
  return readFile(join(root, name.endsWith(".js") ? "dist" : "", "src/sandbox/page", name)).catch(() => undefined);
}
