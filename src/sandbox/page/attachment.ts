import { element, link } from "./dom.js";
import type { AttachmentView } from "./protocol.js";
import { spoiler } from "./spoiler.js";

/** The box into which Discord fits a picture on a desktop. */
const LARGEST = { width: 550, height: 350 };

/** A lone picture is shown whole. Several are cropped to the tiles of a mosaic, as on Discord. */
export function attachments(files: AttachmentView[]): HTMLElement[] {
  const pictures = files.filter(({ picture }) => picture).map(attachment);
  const others = files.filter(({ picture }) => !picture).map(attachment);
  return [
    ...(pictures.length > 1 ? [element("div", { className: "mosaic" }, ...bandsOf(pictures))] : pictures),
    ...others,
  ];
}

/** Three and four have layouts of their own. Any other number makes rows of three, under the one or two left over. */
function bandsOf(tiles: HTMLElement[]): HTMLElement[] {
  const band = (layout: string, some: HTMLElement[]): HTMLElement => element("div", { className: layout }, ...some);
  if (tiles.length === 3) return [band("trio", tiles)];
  if (tiles.length === 4) return [band("quartet", tiles)];
  const leftOver = tiles.length % 3;
  return [
    band(leftOver === 1 ? "banner" : "pair", tiles.slice(0, leftOver)),
    band("squares", tiles.slice(leftOver)),
  ].filter((each) => each.hasChildNodes());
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
