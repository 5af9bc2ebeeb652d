import { createRequire } from "node:module";
import { lazy } from "../core/collections.js";

/** Loaded for the first picture. It has its own file to keep Skia's typings out of the library's. */
export const skia = lazy((): typeof import("@napi-rs/canvas") => {
  // Only the bundled font is used, so it need not register the system's.
  process.env.DISABLE_SYSTEM_FONTS_LOAD = "1";
  const require = createRequire(import.meta.url);
  const loaded: typeof import("@napi-rs/canvas") = require("@napi-rs/canvas");
  const font = require.resolve("@fontsource/inter/files/inter-latin-700-normal.woff2");
  loaded.GlobalFonts.registerFromPath(font, "Turnwise");
  return loaded;
});
