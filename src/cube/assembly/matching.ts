import type { Scheme } from "../model/cube.js";
import { type Orbit, orbitsOf, type Pose } from "../model/orbits.js";
import { type Assignment, assign, detoursOf } from "./assignment.js";
import type { Costs } from "./costs.js";

/** An orbit's pieces in the slots where they cost least, whatever their twist and parity. */
export interface Matching extends Assignment {
  readonly orbit: Orbit;
  /** For each slot, the cost of each pose. */
  readonly poseCosts: Float64Array;
  /** For each slot, the cost of each piece in its best pose. Pieces that look alike have a column each. */
  readonly table: Float64Array;
}

/** A pose that a slot might hold. */
export interface Option {
  readonly pose: Pose;
  /** What it adds to a whole cube's cost, on top of the matchings'. */
  readonly excess: number;
  /** The least that any cube with it costs on top of the matchings. */
  readonly detour: number;
}

/** A matching for each orbit, and their cost; undefined as soon as that passes the ceiling. */
export function matchPieces(
  size: number,
  costs: Costs,
  scheme: Scheme,
  ceiling: number,
): { matchings: Matching[]; cost: number } | undefined {
  const matchings: Matching[] = [];
  let cost = 0;
  for (const orbit of orbitsOf(size)) {
    const matching = matchOrbit(orbit, costs, scheme);
    cost += matching.cost;
    if (cost > ceiling) return undefined;
    matchings.push(matching);
  }
  return { matchings, cost };
}

function matchOrbit(orbit: Orbit, costs: Costs, scheme: Scheme): Matching {
  const { slots, poses, copies } = orbit;
  const poseCosts = new Float64Array(slots.length * poses.length);
  const table = new Float64Array(slots.length ** 2).fill(Infinity);
  for (let slot = 0; slot < slots.length; slot++)
    for (let pose = 0; pose < poses.length; pose++) {
      const { piece, faces } = poses[pose];
      let cost = 0;
      for (let at = 0; at < faces.length; at++) cost += costs[6 * slots[slot][at] + scheme[faces[at]]];
      poseCosts[slot * poses.length + pose] = cost;
      const first = slot * slots.length + piece * copies;
      for (let cell = first; cell < first + copies; cell++) table[cell] = Math.min(table[cell], cost);
    }
  return { orbit, poseCosts, table, ...assign(table, slots.length) };
}

/** For each slot, the poses whose detour is within the slack: the matched one, then the others by their detours. */
export function optionsOf(matching: Matching, slack: number): Option[][] {
  const { orbit, poseCosts, table, excess, owners } = matching;
  const { slots, poses, copies } = orbit;
  const detours = detoursOf(matching);
  return slots.map((_, slot) => {
    const options: Option[] = [];
    for (let index = 0; index < poses.length; index++) {
      const pose = poses[index];
      const cell = slot * slots.length + pose.piece * copies;
      const twisting = poseCosts[slot * poses.length + index] - table[cell];
      const detour = detours[cell] + twisting;
      if (detour <= slack) options.push({ pose, excess: excess[cell] + twisting, detour });
    }
    const matched = Math.floor(owners.indexOf(slot) / copies);
    const rank = ({ pose, detour }: Option): number => detour - (pose.piece === matched ? ROUNDING : 0);
    return options.sort((a, b) => rank(a) - rank(b));
  });
}

/** Costs that differ by less than this are the same. */
export const ROUNDING = 1e-3;

/** For each facelet, a bit for each colour that it has in some option within the slack. */
export function possibleColours(
  size: number,
  matchings: readonly Matching[],
  scheme: Scheme,
  slack: number,
): Uint8Array {
  const possible = new Uint8Array(6 * size * size);
  for (const matching of matchings)
    optionsOf(matching, slack).forEach((options, slot) => {
      const facelets = matching.orbit.slots[slot];
      for (const { pose } of options)
        for (let at = 0; at < facelets.length; at++) possible[facelets[at]] |= 1 << scheme[pose.faces[at]];
    });
  return possible;
}
