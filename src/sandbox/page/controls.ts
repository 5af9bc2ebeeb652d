import type { APISelectMenuOption, APIStringSelectComponent } from "discord-api-types/v10";
import { element, link, openPopup } from "./dom.js";
import type { Action, ButtonView, MessageView } from "./protocol.js";
import { words } from "./text.js";

const STYLES: Record<number, string> = { 1: "primary", 2: "", 3: "success", 4: "danger", 5: "link" };

export function actionRows(
  { id: messageId, rows }: MessageView,
  act: (action: Action) => Promise<void>,
): HTMLElement[] {
  return rows.map((row) => {
    const controls = row.map((control) =>
      "options" in control
        ? selectMenu(control, (values) => act({ kind: "select", messageId, customId: control.custom_id, values }))
        : button(control, (customId) => act({ kind: "press", messageId, customId })),
    );
    return element("div", { className: "action-row" }, ...controls);
  });
}

function button(view: ButtonView, press: (customId: string) => Promise<void>): HTMLElement {
  const className = `button ${STYLES[view.style]}`;
  // Beside a label, an emoji is decoration.
  const emoji = view.emoji && element("span", { ariaHidden: view.label ? "true" : null }, view.emoji.name);
  if (view.disabled) return element("button", { className, disabled: true }, emoji, view.label);
  if ("url" in view) return link(view.url, className, emoji, view.label);

  const made = element("button", { className }, emoji, view.label);
  made.onclick = async () => {
    made.classList.add("waiting");
    await press(view.custom_id);
    made.classList.remove("waiting");
  };
  return made;
}

type Choose = (values: string[]) => void;

function selectMenu(menu: APIStringSelectComponent, choose: Choose): HTMLElement {
  const name = menu.placeholder ?? words().makeSelection;
  const shown = selectedIn(menu).map(labelOf);
  const text = element("span", { className: shown.length > 0 ? "" : "placeholder" }, shown.join(", ") || name);
  const aria = { role: "combobox", ariaLabel: name, ariaHasPopup: "listbox" };
  const box = element("button", { className: "select", disabled: menu.disabled ?? false, ...aria }, text);
  box.onclick = () => openOptions(box, name, menu, choose);
  return box;
}

function openOptions(box: HTMLElement, name: string, menu: APIStringSelectComponent, choose: Choose): void {
  const { min_values: min = 1, max_values: max = 1 } = menu;
  const isMultiple = max > 1;
  const selected = new Set(selectedIn(menu).map((option) => option.value));
  const finish = (values: string[]): void => {
    popup.close();
    choose(values);
  };
  const done = element("button", { className: "button primary", onclick: () => finish([...selected]) }, words().select);
  const updateDone = (): void => {
    done.disabled = selected.size < min || selected.size > max;
  };

  const rows = menu.options.map((option) => {
    const row = element(
      "button",
      { role: "option", ariaLabel: option.label, ariaSelected: String(selected.has(option.value)) },
      element("b", {}, labelOf(option)),
      element("span", {}, option.description),
    );
    row.onclick = () => {
      if (!isMultiple) return finish(min === 0 && selected.has(option.value) ? [] : [option.value]);
      if (!selected.delete(option.value)) selected.add(option.value);
      row.ariaSelected = String(selected.has(option.value));
      updateDone();
    };
    return row;
  });
  updateDone();

  const list = element("div", { role: "listbox", ariaLabel: name, ariaMultiSelectable: String(isMultiple) }, ...rows);
  const { left, bottom } = box.getBoundingClientRect();
  const popup = openPopup(left, bottom + 4, name, list, isMultiple && done);
}

function selectedIn(menu: APIStringSelectComponent): APISelectMenuOption[] {
  return menu.options.filter((option) => option.default);
}

function labelOf({ emoji, label }: APISelectMenuOption): string {
  return emoji ? `${emoji.name} ${label}` : label;
}
