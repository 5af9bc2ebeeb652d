import { element } from "./dom.js";
import type { FileData } from "./protocol.js";
import { Problem } from "./status.js";
import { words } from "./text.js";

/** Files that are waiting to be sent. Each shows as a chip, which removes it. */
export class FileTray {
  files: File[] = [];

  constructor(
    private readonly input: HTMLInputElement,
    private readonly chips: HTMLElement,
    private readonly onAdd?: (file: File) => void,
  ) {
    input.onchange = () => {
      this.add(input.files);
      input.value = "";
    };
  }

  browse(): void {
    this.input.click();
  }

  add(files: FileList | null | undefined): void {
    const added = [...(files ?? [])];
    this.set([...this.files, ...added]);
    for (const file of added) this.onAdd?.(file);
  }

  set(files: File[]): void {
    this.files = files;
    const chips = files.map((file) => {
      const onclick = (): void => this.set(files.filter((other) => other !== file));
      const ariaLabel = words().remove(file.name);
      return element("button", { type: "button", className: "chip", ariaLabel, onclick }, `${file.name} ×`);
    });
    this.chips.replaceChildren(...chips);
  }
}

export function encodeAll(files: File[]): Promise<FileData[]> {
  return Promise.all(files.map(encode));
}

function encode(file: File): Promise<FileData> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, base64: String(reader.result).split(",")[1] ?? "" });
    reader.onerror = () => reject(new Problem(words().unreadable(file.name)));
    reader.readAsDataURL(file);
  });
}
