import type { APIFileUploadComponent, APILabelComponent, APITextInputComponent } from "discord-api-types/v10";
import type { Act } from "./connection.js";
import { element, isDialogOpen, openDialog } from "./dom.js";
import { encodeAll, FileTray } from "./file-tray.js";
import { markdown } from "./markdown.js";
import type { Action, FormView } from "./protocol.js";
import { type Problem, showNotice } from "./status.js";
import { words } from "./text.js";

type Entry = string | File[];
/** What is in each input, by its `custom_id`. */
type Entries = Map<string, Entry>;

/** The bot's forms. As on Discord, each user has a draft for each `custom_id`, until it has been sent and answered. */
export class Forms {
  private readonly drafts = new Map<string, Entries>();

  constructor(
    private readonly act: Act,
    private readonly user: () => string,
  ) {}

  open(view: FormView, problem?: Problem): void {
    const { title, custom_id, components } = view.modal;
    const key = `${this.user()}\n${custom_id}`;
    const parts = components.map((part) =>
      "content" in part
        ? { view: element("div", { className: "content" }, ...markdown(part.content)) }
        : fieldFor(part as APILabelComponent, this.drafts.get(key)),
    );
    const fields = parts.filter((part) => "id" in part);
    const notice = element("div", { className: "notice", role: "alert" });
    const cancel = element("button", { type: "button", className: "button" }, words().cancel);
    cancel.onclick = () => dialog.close();
    const submit = element("button", { className: "button primary" }, words().submit);
    const buttons = element("div", { className: "action-row" }, cancel, submit);
    // The browser's own complaints would be in the browser's language.
    const form = element("form", { noValidate: true }, element("h2", {}, title));
    form.append(...parts.map((part) => part.view), notice, buttons);
    const dialog = openDialog("form", title, form);
    if (problem) {
      showNotice(problem, notice);
      buttons.scrollIntoView({ block: "nearest" });
    }

    const keepDraft = (): void => {
      if (fields.some((field) => field.isEdited())) this.drafts.set(key, entriesOf(fields));
      else this.drafts.delete(key);
    };
    dialog.onclose = keepDraft;
    form.onsubmit = (event) => {
      event.preventDefault();
      const [faulty] = fields.filter((field) => !field.check());
      if (faulty) return faulty.focus();
      // The close event comes late, and could bring back a draft that has been answered.
      dialog.onclose = null;
      keepDraft();
      dialog.close();
      this.submit(view, key, entriesOf(fields));
    };
  }

  /** A form that fails opens again as it was, unless the user has moved on to another dialog or name. */
  private async submit(view: FormView, key: string, entries: Entries): Promise<void> {
    const [sender, draft] = [this.user(), this.drafts.get(key)];
    const outcome = await this.act(submissionOf(view, entries), (problem) => {
      if (isDialogOpen() || this.user() !== sender) showNotice(problem);
      else this.open(view, problem);
    });
    if (outcome && this.drafts.get(key) === draft) this.drafts.delete(key);
  }
}

function entriesOf(fields: Field[]): Entries {
  return new Map(fields.map((field) => [field.id, field.entry()]));
}

async function submissionOf({ id: formId }: FormView, entries: Entries): Promise<Action> {
  const values = [...entries].map(async ([id, entry]) => [
    id,
    typeof entry === "string" ? entry : await encodeAll(entry),
  ]);
  return { kind: "submit", formId, values: Object.fromEntries(await Promise.all(values)) };
}

const PARAGRAPH_STYLE = 2;
const FILE_UPLOAD = 19;

interface Input {
  readonly parts: HTMLElement[];
  entry(): Entry;
  isEdited(): boolean;
  /** Empty if nothing is wrong. */
  complaint(): string;
  focus(): void;
}

interface Field extends Input {
  readonly id: string;
  readonly view: HTMLElement;
  /** Shows what is wrong, and is true if nothing is. */
  check(): boolean;
}

function fieldFor({ label, description, component }: APILabelComponent, draft?: Entries): Field {
  const definition = component as APITextInputComponent | APIFileUploadComponent;
  const kept = draft?.get(definition.custom_id);
  const complaint = element("small", { className: "complaint", ariaLive: "polite" });
  const onEdit = (): void => complaint.replaceChildren();
  const isUpload = definition.type === FILE_UPLOAD;
  const input = isUpload ? upload(definition, label, kept, onEdit) : textBox(definition, label, kept, onEdit);
  const view = element(
    isUpload ? "div" : "label",
    { className: "field" },
    element("b", { className: definition.required === false ? "" : "required" }, label),
    description && element("small", {}, description),
    ...input.parts,
    complaint,
  );
  const check = (): boolean => {
    complaint.textContent = input.complaint();
    return complaint.textContent === "";
  };
  return { ...input, id: definition.custom_id, view, check };
}

function textBox(definition: APITextInputComponent, label: string, kept: Entry | undefined, onEdit: () => void): Input {
  const { style, value = "", placeholder = "", required = true, min_length = 0, max_length = 4000 } = definition;
  const box = element(style === PARAGRAPH_STYLE ? "textarea" : "input", {
    ariaLabel: label,
    value: typeof kept === "string" ? kept : value,
    placeholder,
    required,
    maxLength: max_length,
    spellcheck: false,
    oninput: onEdit,
  });
  return {
    parts: [box],
    entry: () => box.value,
    isEdited: () => box.value !== value,
    complaint() {
      const { length } = [...box.value];
      if (length === 0) return required ? words().fillIn : "";
      return length < min_length ? words().tooShort(min_length, length) : "";
    },
    focus: () => box.focus(),
  };
}

/** Files may be picked in several goes, as a phone's camera gives one at a time. */
function upload(definition: APIFileUploadComponent, label: string, kept: Entry | undefined, onEdit: () => void): Input {
  const [min, max] = [definition.min_values || 1, definition.max_values ?? 1];
  const picker = element("input", { type: "file", ariaLabel: label, multiple: max > 1, hidden: true });
  const chips = element("div", { onclick: onEdit });
  const tray = new FileTray(picker, chips, onEdit);
  if (Array.isArray(kept)) tray.set(kept);
  const browse = element("button", { type: "button", className: "browse" }, words().browse(max));
  browse.onclick = () => tray.browse();
  return {
    parts: [picker, browse, chips],
    entry: () => tray.files,
    isEdited: () => tray.files.length > 0,
    complaint() {
      const count = tray.files.length;
      const fits = (count >= min && count <= max) || (count === 0 && definition.required === false);
      return fits ? "" : words().fileCount(min, max, count);
    },
    focus: () => browse.focus(),
  };
}
