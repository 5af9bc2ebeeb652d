import { range } from "../../../src/core/collections.js";
import { TurnwiseError } from "../../../src/core/problem.js";

export type Write = (digit: number, radix: number) => void;
export type Read = (radix: number) => number;

/**
 * A value as digits of a mixed-radix number. Messages already posted hold these digits, so a codec's radices and
 * orders can never change. Each list of choices is therefore written out in its codec, never taken from the domain,
 * and may only grow at its end, up to its capacity.
 */
export interface Codec<Value> {
  write(value: Value, write: Write): void;
  read(read: Read): Value;
}

export type ValueOf<Of> = Of extends Codec<infer Value> ? Value : never;

/** A whole number from 0 up to but not including `radix`. */
export function below(radix: number): Codec<number> {
  return { write: (value, write) => write(value, radix), read: (read) => read(radix) };
}

export function oneOf<const Value>(values: readonly Value[], capacity: number): Codec<Value> {
  if (values.length > capacity) throw new RangeError(`${values.length} choices don't fit in a radix of ${capacity}`);
  return { write: (value, write) => write(values.indexOf(value), capacity), read: (read) => values[read(capacity)] };
}

export const flag: Codec<boolean> = oneOf([false, true], 2);

export function optional<Value>(codec: Codec<Value>): Codec<Value | undefined> {
  return {
    write(value, write) {
      flag.write(value !== undefined, write);
      if (value !== undefined) codec.write(value, write);
    },
    read: (read) => (flag.read(read) ? codec.read(read) : undefined),
  };
}

export function list<Value>(codec: Codec<Value>, longest: number): Codec<readonly Value[]> {
  return {
    write(values, write) {
      write(values.length, longest + 1);
      for (const value of values.slice(0, longest)) codec.write(value, write);
    },
    read: (read) => range(read(longest + 1)).map(() => codec.read(read)),
  };
}

/** A value that is written as another, such as a number as its name. */
export function writtenAs<Value, Written>(
  codec: Codec<Written>,
  toWritten: (value: Value) => Written,
  toValue: (written: Written) => Value,
): Codec<Value> {
  return { write: (value, write) => codec.write(toWritten(value), write), read: (read) => toValue(codec.read(read)) };
}

export function record<Value extends object>(codecs: { [Key in keyof Value]: Codec<Value[Key]> }): Codec<Value> {
  const keys = Object.keys(codecs) as (keyof Value)[];
  return {
    write(value, write) {
      for (const key of keys) codecs[key].write(value[key], write);
    },
    read: (read) => Object.fromEntries(keys.map((key) => [key, codecs[key].read(read)])) as Value,
  };
}

/** Digits are packed into one number, which is written in the printable ASCII characters from "!" to "~". */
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
