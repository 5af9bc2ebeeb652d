/** Discord's `<t:SECONDS:STYLE>`, in the reader's time zone. */

import { element } from "./dom.js";

const FORMATS: Record<string, Intl.DateTimeFormatOptions> = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { year: "numeric", month: "2-digit", day: "2-digit" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
  s: { year: "numeric", month: "2-digit", day: "2-digit", hour: "numeric", minute: "2-digit" },
  S: { year: "numeric", month: "2-digit", day: "2-digit", hour: "numeric", minute: "2-digit", second: "2-digit" },
};

const DAY = 86_400;
/** Each with its length in seconds, and the count at which the next one takes over. */
const UNITS: [Intl.RelativeTimeFormatUnit, number, number][] = [
  ["second", 1, 60],
  ["minute", 60, 60],
  ["hour", 3600, 24],
  ["day", DAY, 30],
  ["month", 30.44 * DAY, 12],
  ["year", 365.25 * DAY, Infinity],
];

/** Nothing for a time that no date can hold. */
export function timestamp(seconds: number, style: string, locale: string): HTMLElement | undefined {
  const date = new Date(seconds * 1000);
  if (Number.isNaN(date.getTime())) return undefined;
  const title = date.toLocaleString(locale, FORMATS.F);
  const time = element("time", { className: "timestamp", dateTime: date.toISOString(), lang: locale, title });
  if (style === "R") {
    time.classList.add("relative");
    // The log would otherwise read out every tick.
    time.ariaLive = "off";
    refresh(time);
  } else time.textContent = date.toLocaleString(locale, FORMATS[style]);
  return time;
}

export function keepTimestampsFresh(): void {
  setInterval(() => document.querySelectorAll<HTMLTimeElement>("time.relative").forEach(refresh), 1000);
}

function refresh(time: HTMLTimeElement): void {
  const ahead = (Date.parse(time.dateTime) - Date.now()) / 1000;
  const countOf = (length: number): number => Math.round(Math.abs(ahead) / length);
  const [unit, length] = UNITS.find(([, each, limit]) => countOf(each) < limit) ?? UNITS[0];
  const text = new Intl.RelativeTimeFormat(time.lang).format(Math.sign(ahead) * countOf(length), unit);
  // Replacing the same words would undo a selection.
  if (time.textContent !== text) time.textContent = text;
}
