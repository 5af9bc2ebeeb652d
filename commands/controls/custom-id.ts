import type { Codec } from "./codec.js";
import { pack, unpack } from "./packing.js";

const FORMAT_VERSION = 1;
const LONGEST_ID = 100;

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
    const packed = pack(this.codec, state, LONGEST_ID - this.prefix.length);
    return packed === undefined ? undefined : this.prefix + packed;
  }

  stateOf(id: string): State {
    return unpack(this.codec, id.slice(this.prefix.length));
  }
}
