import { TurnwiseError } from "../../core/problem.js";
import { formatMoves, type Move } from "../model/move.js";

/** What a Twizzle or alg.cubing.net link holds. The link is only read, never fetched. */
export interface Link {
  readonly setup: string;
  readonly moves: string;
  readonly size: number;
}

const ANY_LINK = /^(?:\[[^\]]*\]\()?<?((?:https?:\/\/|(?:[a-z]+\.)*(?:twizzle|cubing)\.net\/)[^\s<>]+)>?\)?$/i;

/** Reads text that consists of one link; undefined for any other text. */
export function readLink(text: string): Link | undefined {
  let address = ANY_LINK.exec(text)?.[1];
  if (!address) return undefined;
  if (text.startsWith("[") && !text.endsWith(">)")) address = address.slice(0, -1);
  if (!/^https?:/i.test(address)) address = `https://${address}`;
  if (!URL.canParse(address)) throw new TurnwiseError({ code: "bad-link" });

  const { hostname, searchParams } = new URL(address.replaceAll("&amp;", "&"));
  const isTwizzle = /(^|\.)twizzle\.net$/.test(hostname);
  const get = (name: string): string => searchParams.get(name) ?? "";
  const size = /^([2-7])x\1x\1$/.exec(get("puzzle") || "3x3x3")?.[1];
  const setup = isTwizzle ? get("setup-alg") || get("scramble") : unescapeAlg(get("setup") || get("scramble"));
  const moves = isTwizzle ? get("alg") : unescapeAlg(get("alg"));
  const known = isTwizzle || hostname === "alg.cubing.net";
  if (!known || !size || !(setup + moves).trim()) throw new TurnwiseError({ code: "bad-link" });

  // Such a link plays its moves towards the setup, so it starts from their inverse.
  const endsAtSetup = get("setup-anchor") === "end" || ["alg", "reconstruction-end-with-setup"].includes(get("type"));
  return { setup: endsAtSetup ? `${setup}\n(${moves}\n)'` : setup, moves, size: Number(size) };
}

/** alg.cubing.net writes a space as `_` and a prime as `-`, and those two characters themselves as entities. */
function unescapeAlg(text: string): string {
  return text.replaceAll("-", "'").replaceAll("&#45;", "-").replaceAll("_", " ").replaceAll("&#95;", "_");
}

/** Twizzle at a cube that `setup` has scrambled, ready to play `moves`. */
export function twizzleLink(size: number, setup: readonly Move[], moves: readonly Move[]): string {
  const query = new URLSearchParams({ puzzle: `${size}x${size}x${size}` });
  if (setup.length > 0) query.set("setup-alg", inSign(setup, size));
  if (moves.length > 0) query.set("alg", inSign(moves, size));
  return `https://alpha.twizzle.net/edit/?${query}`;
}

/** Twizzle knows `M` on odd cubes only, and calls all the inner layers `m` from the 4x4x4 up. */
function inSign(moves: readonly Move[], size: number): string {
  const text = formatMoves(moves);
  if (size === 3) return text.replace(/[mes]/g, (slice) => slice.toUpperCase());
  return size % 2 === 0 ? text.replace(/[MES]/g, (slice) => slice.toLowerCase()) : text;
}
