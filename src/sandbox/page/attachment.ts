import { element, link } from "./dom.js";
import type { AttachmentView } from "./protocol.js";
import { spoiler } from "./spoiler.js";

/** The box into which Discord fits a picture on a desktop. */
const LARGEST = { width: 550, height: 350 };

/** Several pictures share a grid, as on Discord. */
export function attachments(files: AttachmentView[]): HTMLElement[] {
  const pictures = files.filter(({ picture }) => picture);
  if (pictures.length < 2) return files.map(attachment);
  const others = files.filter(({ picture }) => !picture);
  return [element("div", { className: "gallery" }, ...pictures.map(attachment)), ...others.map(attachment)];
}

function attachment(view: AttachmentView): HTMLElement {
  const shown = view.picture ? picture(view, view.picture) : fileCard(view);
  return element("div", { className: "attachment" }, view.spoiler ? spoiler("file", shown) : shown);
}

function picture({ url, name, description }: AttachmentView, { width, height }: typeof LARGEST): HTMLElement {
  const scale = Math.min(1, LARGEST.width / width, LARGEST.height / height);
  const size = { width: Math.round(width * scale), height: Math.round(height * scale) };
  return link(url, "", element("img", { src: url, alt: description ?? name, ...size }));
}

function fileCard({ url, name, size, preview }: AttachmentView): HTMLElement {
  return element(
    "div",
    { className: "file-card" },
    preview !== undefined && element("pre", {}, preview),
    element(
      "p",
      {},
      element("a", { href: url, download: name }, name),
      element("span", {}, ` ${Math.ceil(size / 1024)} KB`),
    ),
  );
}
