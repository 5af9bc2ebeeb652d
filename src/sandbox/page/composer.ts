import type { Catalogue } from "./catalogue.js";
import type { Act } from "./connection.js";
import { byId } from "./dom.js";
import { fileOptionsOf, parseDraft, valuesOf } from "./draft.js";
import { encode, FileTray } from "./file-tray.js";
import { Picker } from "./picker.js";
import type { Action } from "./protocol.js";
import { showNotice, whileBusy } from "./status.js";
import { type Suggestion, suggest } from "./suggestions.js";

/** The box in which messages and commands are typed. */
export class Composer {
  private readonly input = byId<HTMLTextAreaElement>("text");
  private readonly picker = new Picker(this.input, (suggestion) => this.pick(suggestion));
  private readonly tray = new FileTray(byId("file"), byId("files"), (file) => this.fileAdded(file));

  constructor(
    private readonly catalogue: () => Catalogue,
    private readonly act: Act,
  ) {
    byId("attach").onclick = () => this.tray.browse();
    document.onpaste = ({ clipboardData }) => this.tray.add(clipboardData?.files);
    this.input.oninput = () => this.refresh();
    this.input.onkeydown = (event) => {
      if (!event.isComposing && this.handleKey(event)) event.preventDefault();
    };
    byId("composer").onsubmit = (event) => {
      event.preventDefault();
      this.submit();
    };
  }

  async refresh(): Promise<void> {
    const line = this.input.value;
    const suggestions = line.startsWith("/") ? await suggest(line, this.catalogue(), this.act) : undefined;
    if (this.input.value === line) this.picker.show(suggestions);
  }

  /** False for a key that should have its usual effect. */
  private handleKey({ key, shiftKey }: KeyboardEvent): boolean {
    const { first, highlighted } = this.picker;
    if (shiftKey) return false;
    if (key === "Enter" && highlighted) this.pick(highlighted);
    else if (key === "Enter") this.submit();
    else if (key === "Escape") this.picker.show(undefined);
    else if (key === "Tab" && first) this.pick(highlighted ?? first);
    else if (key === "ArrowDown" && first) this.picker.move(1);
    else if (key === "ArrowUp" && first) this.picker.move(-1);
    else return false;
    return true;
  }

  private pick({ line, asksForFile }: Suggestion): void {
    this.write(line);
    this.input.focus();
    if (asksForFile) this.tray.browse();
  }

  private write(line: string): void {
    this.input.value = line;
    this.refresh();
  }

  private fileAdded(file: File): void {
    const last = parseDraft(this.input.value, this.catalogue().slashCommands)?.given.at(-1);
    const isFilled = this.tray.files.some(({ name }) => name === last?.text.trim());
    if (last?.option.kind === "file" && !isFilled) this.write(`${this.input.value.slice(0, last.start)}${file.name} `);
  }

  private submit(): void {
    const line = this.input.value.trim();
    const draft = parseDraft(line, this.catalogue().slashCommands);
    const room = draft ? fileOptionsOf(draft).length : Infinity;
    if (this.tray.files.length > room) showNotice(`That is too many files: the command takes ${room}.`);
    else if (draft || !line.startsWith("/")) whileBusy(() => this.send(line));
    else if (this.picker.first) this.pick(this.picker.first);
    else showNotice("There is no such command.");
  }

  private async send(line: string): Promise<void> {
    const picked = this.tray.take();
    if (line === "" && picked.length === 0) return;
    this.write("");
    byId("scroller").scrollTop = 0;

    const draft = parseDraft(line, this.catalogue().slashCommands);
    const files = await Promise.all(picked.map(encode));
    const action: Action = draft
      ? { kind: "command", path: draft.command.name, values: valuesOf(draft, files) }
      : { kind: "say", text: line, files };
    const outcome = await this.act(action);
    if (!outcome || outcome.failure?.reachedBot === false) {
      this.write(line);
      this.tray.set(picked);
    }
  }
}
