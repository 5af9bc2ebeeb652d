import { ButtonStyle, ComponentType, TextInputStyle } from "discord-api-types/v10";
import { type Field, refuseRepeats } from "./field.js";

// biome-ignore lint/complexity/useRegexLiterals: the compiler's target predates the v flag, though Node 20 has it
const EMOJI = new RegExp("^\\p{RGI_Emoji}$", "v");
const ROW_WIDTH = 5;
const OTHER_SELECTS = [5, 6, 7, 8];

/** Checks a message's action rows. */
export function checkRows(rows: Field): void {
  refuseRepeatedIds(rows.list(0, 5).flatMap(checkRow));
}

function refuseRepeatedIds(components: Field[]): void {
  const ids = components.flatMap((component) => component.optional("custom_id") ?? []);
  refuseRepeats(ids, "COMPONENT_CUSTOM_ID_DUPLICATED", "Component custom id cannot be duplicated");
}

function checkRow(row: Field): Field[] {
  row.get("type").oneOf([ComponentType.ActionRow]);
  const controls = row.get("components").list(1, ROW_WIDTH);
  let width = 0;
  for (const control of controls) {
    const type = control.get("type").oneOf([ComponentType.Button, ComponentType.StringSelect, ...OTHER_SELECTS]);
    if (type === ComponentType.Button) checkButton(control);
    else if (type === ComponentType.StringSelect) checkSelect(control);
    else control.unsupported("user, role and channel menus");
    control.optional("disabled")?.boolean();

    width += type === ComponentType.Button ? 1 : ROW_WIDTH;
    if (width > ROW_WIDTH) {
      control.refuse("COMPONENT_LAYOUT_WIDTH_EXCEEDED", "The specified component exceeds the maximum width");
    }
  }
  return controls;
}

function checkButton(button: Field): void {
  const style = button.get("style").integer(ButtonStyle.Primary, ButtonStyle.Premium);
  if (style === ButtonStyle.Premium) button.unsupported("premium buttons");
  if (button.optional("custom_id") && button.optional("url")) {
    button.refuse("COMPONENT_CUSTOM_ID_URL_MUTUALLY_EXCLUSIVE", "A custom id and URL cannot both be specified");
  }
  if (style === ButtonStyle.Link) checkLink(button.get("url"));
  else button.get("custom_id").text(1, 100);

  const emoji = button.optional("emoji");
  if (emoji) checkEmoji(emoji);
  if (!button.optional("label")?.text(0, 80) && !emoji) button.get("label").refuseAsMissing();
}

function checkLink(field: Field): void {
  const url = field.text(1, 512);
  if (!/^(https?|discord):\/\/\S+$/.test(url) || !URL.canParse(url)) {
    field.refuse("URL_TYPE_INVALID_URL", "Not a well formed URL.");
  }
}

function checkEmoji(emoji: Field): void {
  if (emoji.optional("id")) emoji.unsupported("custom emoji");
  const name = emoji.get("name").text(1, 32);
  // Discord also takes an emoji without its variation selector.
  if (!EMOJI.test(name) && !EMOJI.test(`${name}\ufe0f`)) {
    emoji.get("name").refuse("COMPONENT_INVALID_EMOJI", "Invalid emoji");
  }
}

function checkSelect(select: Field): void {
  select.get("custom_id").text(1, 100);
  select.optional("placeholder")?.text(0, 150);
  const max = select.optional("max_values")?.integer(1, 25) ?? 1;
  select.optional("min_values")?.integer(0, max);

  const options = select.get("options").list(max, 25);
  for (const option of options) {
    option.get("label").text(1, 100);
    option.get("value").text(1, 100);
    option.optional("description")?.text(0, 100);
    const emoji = option.optional("emoji");
    if (emoji) checkEmoji(emoji);
  }
  const values = options.map((option) => option.get("value"));
  refuseRepeats(values, "SELECT_COMPONENT_OPTION_VALUE_DUPLICATED", "The specified option value is already used");
  if (options.filter((option) => option.optional("default")?.boolean()).length > max) {
    select.get("options").refuse("COMPONENT_TOO_MANY_DEFAULT_VALUES", `At most ${max} options can be the default`);
  }
}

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
