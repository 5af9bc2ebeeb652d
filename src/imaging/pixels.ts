export interface Point {
  readonly x: number;
  readonly y: number;
}

export const distanceBetween = (a: Point, b: Point): number => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

/** A decoded picture: three bytes a pixel, row by row. Pixel centres have whole coordinates. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly rgb: Uint8Array;
}

export type Rgb = readonly [red: number, green: number, blue: number];

export function byChannel(levelOf: (channel: number) => number): Rgb {
  return [levelOf(0), levelOf(1), levelOf(2)];
}

/** One number for each pixel. */
export interface Plane {
  readonly width: number;
  readonly height: number;
  readonly values: Int16Array;
}

/** The colour of the nearest pixel; undefined outside the picture. */
export function colourAt({ width, height, rgb }: Pixels, point: Point): Rgb | undefined {
  const column = Math.round(point.x);
  const row = Math.round(point.y);
  if (!(column >= 0 && row >= 0 && column < width && row < height)) return undefined;
  const i = 3 * (row * width + column);
  return [rgb[i], rgb[i + 1], rgb[i + 2]];
}

/** The colours of those points that are in the picture. */
export function coloursAt(pixels: Pixels, points: readonly Point[]): Rgb[] {
  return points.map((point) => colourAt(pixels, point)).filter((colour) => colour !== undefined);
}

/** Interpolates between pixels. Outside the picture it is NaN, which fails every comparison. */
export function valueAt({ width, height, values }: Plane, x: number, y: number): number {
  if (!(x >= 0 && y >= 0 && x < width - 1 && y < height - 1)) return NaN;
  const column = x | 0;
  const row = y | 0;
  const i = row * width + column;
  const above = values[i] + (values[i + 1] - values[i]) * (x - column);
  const below = values[i + width] + (values[i + width + 1] - values[i + width]) * (x - column);
  return above + (below - above) * (y - row);
}

/** The picture mirrored from top to bottom. */
export function flipped({ width, height, rgb }: Pixels): Pixels {
  const stride = 3 * width;
  const rows = Array.from({ length: height }, (_, y) => rgb.subarray(y * stride, (y + 1) * stride));
  return { width, height, rgb: Buffer.concat(rows.reverse()) };
}

export function halve(plane: Plane): Plane {
  const width = plane.width >> 1;
  const height = plane.height >> 1;
  const source = plane.values;
  const values = new Int16Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const i = 2 * (y * plane.width + x);
      values[y * width + x] = (source[i] + source[i + 1] + source[i + plane.width] + source[i + plane.width + 1]) >> 2;
    }
  }
  return { width, height, values };
}
