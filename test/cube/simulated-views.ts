/** Views as the finder would give them, made without drawing a picture. */
import { eitherSign, happens, shuffled } from "../../bench/photos/chance.js";
import { type Aspect, gripShowing, gripsOf, heldIn, OPPOSITE_CORNERS } from "../../bench/photos/grips.js";
import type { Random } from "../../bench/random.js";
import type { Cube } from "../../src/cube/model/cube.js";
import { FACES } from "../../src/cube/model/terms.js";
import type { View } from "../../src/cube/photo/view.js";

const BRANDS = [
  [0xf0f0f0, 0xd01c24, 0x14b040, 0xf0dc1c, 0xfc7c14, 0x1458d0],
  [0xecece8, 0xb01828, 0x089050, 0xf4cc10, 0xf86014, 0x0c409c],
  [0xf0f2f6, 0xdc2028, 0x38d038, 0xdcf030, 0xff7428, 0x1c78e0],
  [0xe8ecf0, 0xe04444, 0x58cc6c, 0xece860, 0xfc9440, 0x48a0e8],
  [0xe8e4d8, 0xc43024, 0x207c40, 0xe8c828, 0xe87020, 0x203c88],
];
/** A blank sticker is shown as a finger. */
const SKINS = [0xe8b898, 0xd09870, 0x8c5c40];

/** In stops, but for the noise, in levels, and the share of stickers with glare. */
export const EVEN_LIGHT = { warmth: 0, exposure: 0, drift: 0.1, shading: 0.1, noise: 1, glare: 0 };
type Light = typeof EVEN_LIGHT & { shades?: number[] };

export function anyLight(random: Random): Light {
  return {
    warmth: random.between(-0.8, 1.5),
    exposure: random.between(-2, 0.5),
    drift: random.between(0.1, 0.6),
    shading: random.between(0.1, 0.6),
    noise: random.between(1, 3),
    glare: random.pick([0, 0, 0.05]),
  };
}

/** One cube, camera and room. */
export function cameraFor(random: Random, light: Light = EVEN_LIGHT) {
  const { warmth, exposure, drift, shading, noise, glare, shades = random.pick(BRANDS) } = light;
  const paints = [...shades, random.pick(SKINS)].map((hex) =>
    [hex >> 16, (hex >> 8) & 255, hex & 255].map((level) => (level / 255) ** 2.2),
  );
  const about = (most: number) => random.between(-most, most);

  const shoot = ({ size, stickers }: Cube, shown: string): View => {
    const [cast, tint, stops] = [warmth + about(drift), about(drift / 4), exposure + about(drift)];
    const gains = [cast / 2, tint, -cast / 2].map((gain) => 0.7 * 2 ** (gain + stops));
    const sheen = random.between(0, 0.03);
    const faces = [...shown].map((face, index) => {
      const [lit, slope] = [index ? random.between(-1.3, 0) : 0, shading * eitherSign(random)];
      const start = FACES.indexOf(face) * size ** 2;
      const samples = Array.from(stickers.subarray(start, start + size ** 2), (colour, at) => {
        const strength = 2 ** (lit + slope * (at / size ** 2 - 0.5) + about(0.05));
        const shine = happens(glare, random) ? random.between(0, 0.3) : 0;
        const levels = gains.map((gain, channel) => (paints[colour][channel] + sheen + shine) * gain * strength);
        const rgb = levels.map((level) => Math.max(0, Math.min(255, 255 * level ** (1 / 2.2) + about(2 * noise))));
        return { rgb, purity: 1 - 2 * shine };
      });
      return [face, samples];
    });
    return { size, faces: Object.fromEntries(faces) };
  };
  const view = (cube: Cube, aspect: Aspect, turns = Math.floor(random.between(0, 12))) =>
    shoot(heldIn(gripShowing(aspect, turns, cube.size), cube), aspect.length === 1 ? "F" : "UFR");
  const views = (cube: Cube, aspects: readonly Aspect[]) =>
    shuffled(aspects, random).map((aspect) => view(cube, aspect));
  return {
    view,
    views,
    faces: (cube: Cube) => views(cube, FACES),
    corners: (cube: Cube) => views(cube, random.pick(OPPOSITE_CORNERS)),
    net: (cube: Cube) => [shoot(cube, FACES.join(""))],
  };
}

export function isSameCube(a: Cube, b: Cube): boolean {
  return gripsOf(a.size).some((grip) => grip.every((source, at) => a.stickers[source] === b.stickers[at]));
}
