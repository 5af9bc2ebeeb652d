import { element } from "./dom.js";
import type { FileData } from "./protocol.js";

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

  take(): File[] {
    const { files } = this;
    this.set([]);
    return files;
  }

  set(files: File[]): void {
    this.files = files;
    const chips = files.map((file) => {
      const onclick = (): void => this.set(files.filter((other) => other !== file));
      return element(
        "button",
        { type: "button", className: "file-chip", ariaLabel: `Remove ${file.name}`, onclick },
        `${file.name} ×`,
      );
    });
    this.chips.replaceChildren(...chips);
  }
}

export function encode(file: File): Promise<FileData> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, base64: String(reader.result).split(",")[1] ?? "" });
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}
