import { idsIn } from "../../../src/discord/answer.js";
import type { PostedMessage } from "../../../src/discord/posted-message.js";
import type { Codec } from "./codec.js";
import { pack, unpack } from "./codec.js";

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
    return unpack(this.codec, untagged(id).slice(this.prefix.length));
  }

  /** The states of those of a message's controls that are of this kind. */
  statesOn({ rows }: PostedMessage): State[] {
    return idsIn(rows)
      .filter((id) => id.startsWith(this.prefix))
      .map((id) => this.stateOf(id));
  }
}

/** An id that differs, but means the same. A checksum is cut to fit, and data is left out. No state holds a space. */
export function withTag(id: string, tag: string): string {
  const tagged = `${untagged(id)} ${tag}`;
  return tagged.length > LONGEST_ID && tag.startsWith("=") ? untagged(id) : tagged.slice(0, LONGEST_ID).trimEnd();
}

/** What follows the `=` of a tag that holds data. */
export function dataInTag(id: string): string | undefined {
  return / =(\S*)$/.exec(id)?.[1];
}

/** A tag is a checksum, or else `=` and data. */
function untagged(id: string): string {
  return id.replace(/ (?:[\da-z]{1,7}|=\S*)$/, "");
}
