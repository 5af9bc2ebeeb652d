/** Nothing here may be reordered: see `Codec`. */
import { seal } from "../controls/cargo.js";
import { oneOf, record } from "../controls/codec.js";
import { Control } from "../controls/custom-id.js";

/** The form that takes one face of a big cube, and the buttons that open it. The draft travels in the menu of faces. */
export const faceForm = new Control(
  "face form",
  "ef",
  record({ face: oneOf(["F", "R", "B", "L", "U", "D"], 6), seal }),
);
