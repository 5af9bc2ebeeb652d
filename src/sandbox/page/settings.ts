import { byId, element } from "./dom.js";
import { ADMIN, PEOPLE } from "./protocol.js";
import { words } from "./text.js";

/** A tab's own choice comes first, so that two tabs stay two users. A new tab starts from the latest choice. */
const STORES = ["sessionStorage", "localStorage"] as const;

/** A menu of the top bar, whose choice outlives a reload. */
export function setting(id: string, onChange: () => void, initial?: string): HTMLSelectElement {
  const menu = byId<HTMLSelectElement>(id);
  const key = `turnwise.${id}`;
  const offered = [...menu.options].map(({ value }) => value);
  const wanted = [...STORES.map((store) => ifAllowed(() => window[store].getItem(key))), initial];
  menu.value = wanted.find((value) => value && offered.includes(value)) ?? offered[0];
  ifAllowed(() => sessionStorage.setItem(key, menu.value));
  menu.onchange = () => {
    for (const store of STORES) ifAllowed(() => window[store].setItem(key, menu.value));
    onChange();
  };
  return menu;
}

export function offerPeople(): void {
  const options = PEOPLE.map((name) =>
    element("option", { value: name, ...(name === ADMIN && { id: "admin" }) }, name),
  );
  byId("user").replaceChildren(...options);
}

/** Storage throws where it is blocked or full. */
function ifAllowed<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** Puts the fixed parts of the page into the chosen language. */
export function showLabels(): void {
  const text = words();
  document.documentElement.lang = text.lang;
  document.title = text.title;
  for (const id of ["channel", "admin", "dark", "light"] as const) byId(id).textContent = text[id];
  const named = ["user", "language", "theme", "messages", "suggestions", "unsent", "attach", "file", "send"] as const;
  for (const id of named) byId(id).ariaLabel = text[id];
  Object.assign(byId("text"), { ariaLabel: text.message, placeholder: text.placeholder });
  byId("welcome").replaceChildren(
    element("h2", {}, text.welcome),
    element("p", {}, text.beforeSlash, element("kbd", {}, "/"), text.afterSlash),
    element("p", {}, text.beAdmin),
  );
}
