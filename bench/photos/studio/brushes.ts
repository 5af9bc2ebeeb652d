import { createRequire } from "node:module";
import { type SKRSContext2D as Context, createCanvas, GlobalFonts } from "@napi-rs/canvas";

// A bundled font keeps the pictures the same on every machine.
const FONT = "@fontsource/inter/files/inter-latin-400-normal.woff2";
GlobalFonts.registerFromPath(createRequire(import.meta.url).resolve(FONT), "Studio");

export function newCanvas(width: number, height: number): Context {
  return createCanvas(width, height).getContext("2d");
}

export function box(
  context: Context,
  colour: string,
  x: number,
  y: number,
  width: number,
  height: number,
  radius = 0,
): void {
  context.fillStyle = colour;
  context.beginPath();
  context.roundRect(x, y, width, height, radius);
  context.fill();
}

export function disc(context: Context, colour: string, x: number, y: number, radiusX: number, radiusY = radiusX): void {
  context.fillStyle = colour;
  context.beginPath();
  context.ellipse(x, y, radiusX, radiusY, 0, 0, 2 * Math.PI);
  context.fill();
}

export function write(context: Context, colour: string, text: string, x: number, y: number, size: number): void {
  context.save();
  // Fonts come in whole sizes, and a scene's letters are a fraction of a unit high.
  context.translate(x, y);
  context.scale(size / 20, size / 20);
  Object.assign(context, { fillStyle: colour, font: "20px Studio" });
  context.fillText(text, 0, 0);
  context.restore();
}
