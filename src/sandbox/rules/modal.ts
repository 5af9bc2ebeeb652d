import { ComponentType, TextInputStyle } from "discord-api-types/v10";
import { refuseRepeatedIds } from "./components.js";
import type { Field } from "./field.js";

export function checkModal(modal: Field): void {
  modal.get("custom_id").text(1, 100);
  modal.get("title").text(1, 45);
  refuseRepeatedIds(modal.get("components").list(1, 5).flatMap(checkPart));
}

/** Returns the part's input, if it has one. */
function checkPart(part: Field): Field[] {
  const type = part.get("type").oneOf([ComponentType.ActionRow, ComponentType.TextDisplay, ComponentType.Label]);
  if (type === ComponentType.ActionRow) part.unsupported("action rows in modals, which are deprecated");
  if (type === ComponentType.TextDisplay) {
    part.get("content").text(1, 4000);
    return [];
  }
  part.get("label").text(1, 45);
  part.optional("description")?.text(0, 100);
  const input = part.get("component");
  const inputType = input.get("type").integer();
  if (inputType === ComponentType.TextInput) checkTextInput(input);
  else if (inputType === ComponentType.FileUpload) checkFileUpload(input);
  else input.unsupported("modal inputs other than text and files");
  input.get("custom_id").text(1, 100);
  input.optional("disabled")?.oneOf([false]);
  return [input];
}

function checkFileUpload(input: Field): void {
  const isRequired = input.optional("required")?.boolean() ?? true;
  const min = input.optional("min_values")?.integer(isRequired ? 1 : 0, 10) ?? 1;
  input.optional("max_values")?.integer(min || 1, 10);
  input.optional("file_types")?.unsupported("file types in uploads");
}

function checkTextInput(input: Field): void {
  input.get("style").oneOf([TextInputStyle.Short, TextInputStyle.Paragraph]);
  input.optional("label")?.refuse("COMPONENT_LABEL_NOT_ALLOWED", "An input inside a label cannot have its own label");
  input.optional("required")?.boolean();
  input.optional("placeholder")?.text(0, 100);
  const min = input.optional("min_length")?.integer(0, 4000) ?? 0;
  const max = input.optional("max_length")?.integer(min || 1, 4000) ?? 4000;
  input.optional("value")?.text(min, max);
}
