import { TurnwiseError } from "../../src/core/problem.js";
import type { Codec } from "./codec.js";

const FORMAT_VERSION = 1;
const LONGEST_ID = 100;
/** The printable ASCII characters, from "!" to "~". */
const [FIRST_CHARACTER, BASE] = [33, 94n];

/** A kind of button, menu or form, whose `custom_id` is `version:code:state`. */
export class Control<State> {
  readonly prefix: string;

  constructor(
    readonly name: string,
    code: string,
    private readonly codec: Codec<State>,
  ) {
    this.prefix = `${FORMAT_VERSION}:${code}:`;
  }

  /** Undefined when the state does not fit, and the control must be left out. */
  idFor(state: State): string | undefined {
    let [number, scale, fits] = [0n, 1n, true];
    this.codec.write(state, (digit, radix) => {
      fits &&= digit >= 0 && digit < radix;
      if (!fits) return;
      number += BigInt(digit) * scale;
      scale *= BigInt(radix);
    });
    // The length depends on the radices alone, so if one step of a solution fits, they all do.
    let id = this.prefix;
    for (let room = scale - 1n; room > 0n && id.length <= LONGEST_ID; room /= BASE, number /= BASE) {
      id += String.fromCharCode(FIRST_CHARACTER + Number(number % BASE));
    }
    return fits && id.length <= LONGEST_ID ? id : undefined;
  }

  stateOf(id: string): State {
    const digits = [...id.slice(this.prefix.length)].map((character) => character.charCodeAt(0) - FIRST_CHARACTER);
    let number = digits.reduceRight((sum, digit) => sum * BASE + BigInt(Math.max(digit, 0)), 0n);
    const state = this.codec.read((radix) => {
      const digit = Number(number % BigInt(radix));
      number /= BigInt(radix);
      return digit;
    });
    // Any text decodes to something, but only an id that this control made comes back unchanged.
    if (this.idFor(state) !== id) throw new TurnwiseError({ code: "unknown-control" });
    return state;
  }
}
