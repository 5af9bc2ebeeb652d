import type { APIFileUploadComponent, APILabelComponent, APITextInputComponent } from "discord-api-types/v10";
import type { Act } from "./connection.js";
import { openDialog } from "./dialog.js";
import { type Child, element } from "./dom.js";
import { encode, FileTray } from "./file-tray.js";
import { markdown } from "./markdown.js";
import type { FileData, Outcome } from "./protocol.js";
import { whileBusy } from "./status.js";

const PARAGRAPH_STYLE = 2;
const FILE_UPLOAD = 19;

interface Field {
  readonly id: string;
  readonly view: HTMLElement;
  /** Says what is wrong, where the browser would not by itself. */
  isValid?(): boolean;
  value(): string | Promise<FileData[]>;
}

export function openForm({ id, modal }: NonNullable<Outcome["form"]>, act: Act): void {
  const parts = modal.components.map((part) =>
    "content" in part
      ? { view: element("div", { className: "content" }, ...markdown(part.content)) }
      : fieldFor(part as APILabelComponent),
  );
  const fields = parts.filter((part) => "id" in part);
  const buttons = element(
    "div",
    { className: "action-row" },
    element("button", { type: "button", className: "button secondary", onclick: () => dialog.close() }, "Cancel"),
    element("button", { className: "button primary" }, "Submit"),
  );
  const form = element("form", {}, element("h2", {}, modal.title), ...parts.map(({ view }) => view), buttons);
  const dialog = openDialog("form", modal.title, form);
  form.onsubmit = (event) => {
    event.preventDefault();
    if (fields.some((field) => field.isValid?.() === false)) return;
    dialog.close();
    whileBusy(async () => {
      const values = await Promise.all(fields.map(async (field) => [field.id, await field.value()]));
      await act({ kind: "submit", formId: id, values: Object.fromEntries(values) });
    });
  };
}

function fieldFor({ label, description, component }: APILabelComponent): Field {
  const input = component as APITextInputComponent | APIFileUploadComponent;
  const className = (input.required ?? true) ? "required" : "";
  const heading = [element("b", { className }, label), description && element("small", {}, description)];
  return input.type === FILE_UPLOAD
    ? uploadField(input, label, heading)
    : textField(input as APITextInputComponent, label, heading);
}

function textField(input: APITextInputComponent, label: string, heading: Child[]): Field {
  const box = element(input.style === PARAGRAPH_STYLE ? "textarea" : "input", {
    ariaLabel: label,
    value: input.value ?? "",
    placeholder: input.placeholder ?? "",
    required: input.required ?? true,
    minLength: input.min_length ?? 0,
    maxLength: input.max_length ?? 4000,
  });
  return {
    id: input.custom_id,
    view: element("label", { className: "field" }, ...heading, box),
    value: () => box.value,
  };
}

/** Files may be picked in several goes, as a phone's camera gives one at a time. */
function uploadField(input: APIFileUploadComponent, label: string, heading: Child[]): Field {
  const [min, max] = [input.min_values || 1, input.max_values ?? 1];
  const picker = element("input", { type: "file", ariaLabel: label, multiple: max > 1, hidden: true });
  const chips = element("div");
  const complaint = element("small", { className: "complaint" });
  const tray = new FileTray(picker, chips, () => complaint.replaceChildren());
  const browse = element(
    "button",
    { type: "button", className: "browse", onclick: () => tray.browse() },
    max > 1 ? `Choose up to ${max} files` : "Choose a file",
  );
  return {
    id: input.custom_id,
    view: element("div", { className: "field" }, ...heading, picker, browse, chips, complaint),
    isValid() {
      const count = tray.files.length;
      const fits = (count >= min && count <= max) || (count === 0 && input.required === false);
      complaint.textContent = fits ? "" : `Choose ${min} to ${max} files, not ${count}.`;
      return fits;
    },
    value: () => Promise.all(tray.files.map(encode)),
  };
}
