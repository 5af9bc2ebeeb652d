import type { page } from "../../locales/en/sandbox.js";
import { byId, element } from "./dom.js";

export type Words = typeof page;

/** The locales in the page's menu. The server defines this in `languages.js`. */
declare const LOCALES: Record<string, { name: string; labels: Words }>;

/** Fills the menu of locales, and gives the one that suits the browser, if any does. */
export function offerLocales(): string | undefined {
  const locales = Object.keys(LOCALES);
  const options = locales.map((locale) => element("option", { value: locale, lang: locale }, LOCALES[locale].name));
  byId("language").replaceChildren(...options);
  const fitting = locales.filter((locale) => words(locale).lang.split("-")[0] === navigator.language.split("-")[0]);
  return fitting.find((locale) => words(locale).lang === navigator.language) ?? fitting[0];
}

export function words(locale = byId<HTMLSelectElement>("language").value): Words {
  return LOCALES[locale].labels;
}
