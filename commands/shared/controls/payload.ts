/**
 * State that is too long for an id travels in a menu of the same message, a piece in each option's value after its
 * key: `key:piece`. Discord sends the menu back with every press, so this needs no file and no download.
 */

import { crc32 } from "node:zlib";
import { type APISelectMenuOption, ComponentType } from "discord-api-types/v10";
import type { PostedMessage } from "../../../src/discord/posted-message.js";
import { below, type Codec } from "./codec.js";
import { pack, unknownControl, unpack } from "./packing.js";

export const MOST_OPTIONS = 25;
const LONGEST_VALUE = 100;

export interface MenuPayload {
  /** For the ids of the controls that need the payload. It tells its menu from any other, and a whole one from a torn one. */
  readonly checksum: number;
  readonly options: APISelectMenuOption[];
}

export const checksum = below(2 ** 32);

/** The options with a value spread over them; undefined when they have too little room. Keys hold no colon. */
export function spreadOver<Value>(
  codec: Codec<Value>,
  value: Value,
  options: readonly APISelectMenuOption[],
): MenuPayload | undefined {
  const pieceLength = LONGEST_VALUE - ":".length - Math.max(...options.map((option) => option.value.length));
  const packed = pack(codec, value, pieceLength * options.length);
  if (packed === undefined) return undefined;
  return {
    checksum: crc32(packed),
    options: options.map((option, index) => ({
      ...option,
      value: `${option.value}:${packed.slice(index * pieceLength, (index + 1) * pieceLength)}`,
    })),
  };
}

export function gatherFrom<Value>(codec: Codec<Value>, expected: number, message: PostedMessage | undefined): Value {
  const packed = (message?.rows ?? [])
    .flatMap(({ components }) => components)
    .filter((component) => component.type === ComponentType.StringSelect)
    .map(({ options }) => options.map(({ value }) => value.slice(value.indexOf(":") + 1)).join(""))
    .find((text) => crc32(text) === expected);
  return unpack(codec, packed ?? unknownControl());
}

/** The key of the option that was picked. */
export function keyOf(picked: string): string {
  return picked.split(":")[0];
}
