import { lettersOf } from "../../bench/photos/grips.js";
import { draftOn } from "../../commands/cube/editor/draft.js";
import { cubeIn } from "../../src/cube/editor/entry.js";

/** The cube that a message's editor holds or would open on, with `?` for a blank. */
export const stateIn = (message) => lettersOf(cubeIn(draftOn(message).entry));
