import { range } from "../../../src/core/collections.js";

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
