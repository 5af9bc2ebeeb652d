import {
  type APIButtonComponentWithCustomId,
  type APIFileUploadComponent,
  type APIModalInteractionResponseCallbackData,
  type APIStringSelectComponent,
  type APITextInputComponent,
  ComponentType,
} from "discord-api-types/v10";
import { lengthOf } from "../rules/field.js";
import type { Control } from "../rules/message.js";
import type { Upload } from "../server/cdn.js";
import type { Message } from "../server/message.js";
import { NotPossible } from "../text.js";

type Button = Exclude<Control, APIStringSelectComponent>;

function controlsOf(message: Message): Control[] {
  return message.components.flatMap((row) => row.components);
}

export function buttonsOf(message: Message): Button[] {
  return controlsOf(message).filter((each) => each.type === ComponentType.Button);
}

export function menusOf(message: Message): APIStringSelectComponent[] {
  return controlsOf(message).filter((each) => each.type === ComponentType.StringSelect);
}

/** Finds a button that can be pressed, by its label or its emoji. */
export function findButton(message: Message, label: string): APIButtonComponentWithCustomId {
  const buttons = buttonsOf(message);
  const button = buttons.find((each) => each.label === label || each.emoji?.name === label);
  if (!button) {
    const labels = buttons.map((each) => each.label ?? each.emoji?.name);
    throw new NotPossible(`There is no button "${label}" among ${JSON.stringify(labels)}.`);
  }
  if (button.disabled) throw new NotPossible(`The button "${label}" is disabled.`);
  if (!("custom_id" in button)) throw new NotPossible(`The button "${label}" is a link.`);
  return button;
}

/** Finds a menu in which these values can be picked. */
export function findMenu(message: Message, index: number, values: string[]): APIStringSelectComponent {
  const menu = menusOf(message)[index];
  if (!menu) throw new NotPossible(`The message has no menu ${index}.`);
  if (menu.disabled) throw new NotPossible(`Menu ${index} is disabled.`);
  const offered = menu.options.map((option) => option.value);
  const stray = values.find((value) => !offered.includes(value));
  if (stray !== undefined) throw new NotPossible(`There is no option "${stray}" among ${JSON.stringify(offered)}.`);
  const [min, max] = [menu.min_values ?? 1, menu.max_values ?? 1];
  if (values.length < min || values.length > max) throw new NotPossible(`Pick ${min} to ${max} options.`);
  return menu;
}

/** What is typed or picked in each input, by its `custom_id`. */
export type ModalValues = Record<string, string | Upload[]>;

/** The `data` of a modal submit. An input that is not given keeps the text that it came with. `attach` gives a file's id. */
export function fillModal(
  modal: APIModalInteractionResponseCallbackData,
  values: ModalValues,
  attach: (file: Upload) => string,
): object {
  const unused = new Set(Object.keys(values));
  let next = 1;
  const components = modal.components.map((part) => {
    const id = next++;
    if (part.type !== ComponentType.Label) return { type: part.type, id };
    const input = part.component as APITextInputComponent | APIFileUploadComponent;
    const { type, custom_id } = input;
    unused.delete(custom_id);
    const filled =
      input.type === ComponentType.FileUpload
        ? { values: checkedFiles(part.label, input, values[custom_id] ?? []).map(attach) }
        : { value: checkedText(part.label, input, values[custom_id] ?? input.value ?? "") };
    return { type: part.type, id, component: { type, id: next++, custom_id, ...filled } };
  });
  if (unused.size > 0) throw new NotPossible(`The form has no input "${[...unused][0]}".`);
  return { custom_id: modal.custom_id, components };
}

function checkedText(label: string, input: APITextInputComponent, text: string | Upload[]): string {
  if (typeof text !== "string") throw new NotPossible(`"${label}" takes text.`);
  const [min, max] = [input.min_length || 1, input.max_length ?? 4000];
  if (text === "" && input.required === false) return text;
  if (lengthOf(text) < min || lengthOf(text) > max) {
    throw new NotPossible((words) => words.input(label, words.characters(min, max)));
  }
  return text;
}

function checkedFiles(label: string, input: APIFileUploadComponent, files: string | Upload[]): Upload[] {
  if (typeof files === "string") throw new NotPossible(`"${label}" takes files.`);
  const [min, max] = [input.min_values || 1, input.max_values ?? 1];
  if (files.length === 0 && input.required === false) return files;
  if (files.length < min || files.length > max) {
    throw new NotPossible((words) => words.input(label, words.files(min, max)));
  }
  return files;
}
