import type { page } from "../../locales/en/sandbox.js";
import { byId, element } from "./dom.js";

export type Words = typeof page;

/** From `languages.js`, which the server writes: the menu of locales, and the words of each one's language. */
declare const MENU: readonly { locale: string; name: string; lang: string }[];
declare const LABELS: Record<string, Words>;

export const WORDS = LABELS;

/** Fills the menu of languages, and gives the locale in it that suits the browser, if any does. */
export function offerLocales(): string | undefined {
  const options = MENU.map(({ locale, name }) => element("option", { value: locale, lang: locale }, name));
  byId("language").replaceChildren(...options);
  const fitting = MENU.filter(({ lang }) => lang.split("-")[0] === navigator.language.split("-")[0]);
  return (fitting.find(({ locale }) => locale === navigator.language) ?? fitting[0])?.locale;
}

export function langOf(locale: string): string {
  return (MENU.find((each) => each.locale === locale) ?? MENU[0]).lang;
}

export function words(): Words {
  return WORDS[document.documentElement.lang];
}
