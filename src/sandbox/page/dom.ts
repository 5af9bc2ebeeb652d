export type Child = Node | string | false | undefined;

/** Makes an element. Strings become text nodes, so nothing that anyone types is ever read as HTML. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter((child) => child !== false && child !== undefined));
  return made;
}

export function byId<Found extends HTMLElement = HTMLElement>(id: string): Found {
  return document.getElementById(id) as Found;
}

export function link(href: string, className: string, ...children: Child[]): HTMLAnchorElement {
  return element("a", { href, className, target: "_blank", rel: "noreferrer" }, ...children);
}

/** Opens a dialog that Escape closes. */
export function openDialog(className: string, label: string, ...children: Child[]): HTMLDialogElement {
  const dialog = element("dialog", { className, ariaLabel: label }, element("div", {}, ...children));
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function isDialogOpen(): boolean {
  return document.querySelector("dialog[open]") !== null;
}

/** A list under its label, which opens at a point, or as a sheet at the bottom of a phone. A tap outside closes it. */
export function openPopup(x: number, y: number, label: string, ...children: Child[]): HTMLDialogElement {
  const popup = openDialog("popup", label, element("p", {}, label), ...children);
  popup.onclick = ({ target }) => {
    if (target === popup) popup.close();
  };
  const margin = 8;
  popup.style.setProperty("--x", `${Math.min(x, innerWidth - popup.offsetWidth - margin)}px`);
  popup.style.setProperty("--y", `${Math.min(y, innerHeight - popup.offsetHeight - margin)}px`);
  return popup;
}
