import { draftOn } from "../../commands/cube/draft.js";
import { cubeIn } from "../../commands/cube/entry.js";
import { formatState } from "../../src/cube/stickers/state.js";

/** The cube that a message's editor holds or would open on, with `?` for a blank. */
export const stateIn = (message) =>
  formatState(cubeIn(draftOn(message).entry), { letters: "WRGYOB?", order: "FRBLUD" });
