/** What the contests' controls carry. Nothing here may be reordered: see `Codec`. */

import { eventCodec as event } from "../puzzle/ids.js";
import { below, type Codec, flag, oneOf, optional, record, writtenAs } from "../shared/controls/codec.js";
import { Control } from "../shared/controls/custom-id.js";

/** Every code here starts with it. */
export const CODE_LETTER = "t";

const round = below(2 ** 48);

const HALF = 2n ** 32n;
const snowflake: Codec<string> = writtenAs(
  record({ high: below(2 ** 32), low: below(2 ** 32) }),
  (id) => ({ high: Number(BigInt(id) / HALF), low: Number(BigInt(id) % HALF) }),
  ({ high, low }) => String(BigInt(high) * HALF + BigInt(low)),
);

/** The way into a round: the announcement's Enter, and the menu of events. */
export const lobbyControl = new Control(
  "contest events",
  "te",
  record({ round, button: oneOf(["announcement", "enter", "menu"], 8) }),
);

/** An event's scrambles. `open` starts the hour of fewest moves. */
export const scramblesControl = new Control(
  "contest scrambles",
  "ts",
  record({ round, event, page: below(256), button: oneOf(["open", "first", "back", "next", "last"], 8) }),
);

/** The button that opens the form, and the form itself. */
export const resultsControl = new Control("contest entry", "tr", record({ round, event, isForm: flag }));

/** With no event it is the overall table. On a podium's post, `page` tells that post from the others. */
export const standingsControl = new Control(
  "contest standings",
  "tt",
  record({
    round,
    event: optional(event),
    page: below(2 ** 16),
    button: oneOf(["open", "podium", "menu", "solutions", "first", "back", "next", "last"], 16),
  }),
);

/** With no member it is for whoever uses it. */
export const recordsControl = new Control(
  "contest records",
  "tb",
  record({ member: optional(snowflake), button: oneOf(["server", "bests", "menu", "corrections"], 8) }),
);

export const forgetControl = new Control(
  "contest forget",
  "tf",
  record({ button: oneOf(["ask", "everywhere", "here", "cancel"], 8) }),
);

export const eraseControl = new Control("contest erase", "tx", record({ isSure: flag }));

/** The rest of an export, from a round back. */
export const exportControl = new Control("contest export", "tc", record({ round, isOfChannel: flag }));
