/** A value as one mixed-radix number, written in the printable ASCII characters from "!" to "~". */

import { TurnwiseError } from "../../../src/core/problem.js";
import type { Codec } from "./codec.js";

const [FIRST_CHARACTER, BASE] = [33, 94n];

/** Undefined when the value does not fit its codec, or takes more than `room` characters. */
export function pack<Value>(codec: Codec<Value>, value: Value, room: number): string | undefined {
  let [number, scale, fits] = [0n, 1n, true];
  codec.write(value, (digit, radix) => {
    fits &&= digit >= 0 && digit < radix;
    if (!fits) return;
    number += BigInt(digit) * scale;
    scale *= BigInt(radix);
  });
  // The length depends on the radices alone, so if one step of a solution fits, they all do.
  let text = "";
  for (let left = scale - 1n; fits && left > 0n && text.length <= room; left /= BASE, number /= BASE) {
    text += String.fromCharCode(FIRST_CHARACTER + Number(number % BASE));
  }
  return fits && text.length <= room ? text : undefined;
}

export function unpack<Value>(codec: Codec<Value>, text: string): Value {
  const digits = [...text].map((character) => character.charCodeAt(0) - FIRST_CHARACTER);
  let number = digits.reduceRight((sum, digit) => sum * BASE + BigInt(Math.max(digit, 0)), 0n);
  const value = codec.read((radix) => {
    const digit = Number(number % BigInt(radix));
    number /= BigInt(radix);
    return digit;
  });
  // Any text decodes to something, but only what was packed with this codec comes back unchanged.
  return pack(codec, value, text.length) === text ? value : unknownControl();
}

export function unknownControl(): never {
  throw new TurnwiseError({ code: "unknown-control" });
}
