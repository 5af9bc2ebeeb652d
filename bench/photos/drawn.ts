/** Trials made of drawn pictures, each in its own mixture of everyday conditions. */
import { FACES } from "../../src/cube/model/terms.js";
import { randomFor, scrambledCube, shuffled } from "./chance.js";
import { everydayConditions, everydayNet } from "./everyday.js";
import { type Aspect, lettersOf, OPPOSITE_CORNERS } from "./grips.js";
import { drawNet } from "./nets.js";
import { photograph, photographNothing } from "./photograph.js";
import type { Trial } from "./trials.js";

export async function drawnPhotos(view: "faces" | "corners", sizes: readonly number[], seed: number): Promise<Trial> {
  const random = randomFor(view, ...sizes, seed);
  const cube = scrambledCube(random.pick(sizes), random);
  const conditions = everydayConditions(random);
  const longSide = conditions.includes("small") ? 1500 : 900;
  const aspects: readonly Aspect[] = view === "faces" ? FACES : random.pick(OPPOSITE_CORNERS);
  const photos = shuffled(aspects, random).map((aspect) =>
    photograph(cube, aspect, { conditions, seed, longSide, turns: random.pick([0, 1, 2, 3]) }),
  );
  return { name: `${seed} ${conditions.join(" ")}`, photos: await Promise.all(photos), states: [lettersOf(cube)] };
}

export async function drawnNet(sizes: readonly number[], seed: number): Promise<Trial> {
  const random = randomFor("nets", seed);
  const cube = scrambledCube(random.pick(sizes), random);
  const options = { ...everydayNet(random), seed };
  return { name: `${seed} ${options.style}`, photos: [await drawNet(cube, options)], states: [lettersOf(cube)] };
}

export async function drawnRoom(seed: number): Promise<Trial> {
  const conditions = everydayConditions(randomFor("rooms", seed));
  return {
    name: `${seed} ${conditions.join(" ")}`,
    photos: [await photographNothing({ conditions, seed })],
    states: [],
  };
}
