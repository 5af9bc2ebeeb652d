import { readFile } from "node:fs/promises";
import type { ServerResponse } from "node:http";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { languagesScript } from "../text.js";

const KINDS: Record<string, { folder: string; contentType: string }> = {
  html: { folder: "src/sandbox/page", contentType: "text/html" },
  css: { folder: "src/sandbox/page", contentType: "text/css" },
  js: { folder: "dist/src/sandbox/page", contentType: "text/javascript" },
};

export async function servePageFile(path: string, response: ServerResponse): Promise<void> {
  const [, name, extension] = /^\/([a-z-]+\.(html|css|js))$/.exec(path === "/" ? "/index.html" : path) ?? [];
  const kind = KINDS[extension];
  const bytes =
    name === "languages.js"
      ? languagesScript()
      : kind && (await readFile(join(packageRoot(), kind.folder, name)).catch(() => undefined));
  if (!bytes) {
    response.writeHead(404).end();
    return;
  }
  response.writeHead(200, {
    "content-type": `${kind.contentType}; charset=utf-8`,
    "content-security-policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
    "cache-control": "no-cache",
  });
  response.end(bytes);
}

/** The same from src/, from dist/ and from an installed copy. */
function packageRoot(): string {
  return dirname(createRequire(import.meta.url).resolve("turnwise/package.json"));
}
