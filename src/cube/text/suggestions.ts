/** What is offered while a case's name, or a part of a set, is being typed. */

import { distinctBy } from "../../core/collections.js";
import type { Language } from "../../core/language.js";
import type { Suggestion } from "../../core/option.js";
import { ifReadable } from "../../core/problem.js";
import { plainText } from "../../core/typed-text.js";
import { cubeText } from "../../locales/index.js";
import { casesIn } from "../cases/case.js";
import { CASE_SETS, groupsIn, SET_CAPTIONS } from "../cases/groups.js";
import { casesLike, groupNamesOf, keyOfName, setNamesOf } from "../cases/names.js";
import { BETWEEN_TERMS, selectCases } from "../cases/selection.js";

/** Discord's limits. */
const [MOST, LONGEST] = [25, 100];

export function suggestCases(typed: string, language: Language): Suggestion[] {
  return casesLike(typed).map((known) => ({ name: cubeText(language).cases.name(known), value: known.name }));
}

/** What has been typed, if it can be read, and then the ways to finish its last term. */
export function suggestSelection(typed: string, language: Language): Suggestion[] {
  if (typed.length > LONGEST) return [];
  const words = cubeText(language).cases;
  const text = plainText(typed);
  const last = (text.split(BETWEEN_TERMS).at(-1) as string).trimStart();
  const head = text.slice(0, text.length - last.length);
  const chosen = head ? ifReadable(() => selectCases(undefined, head).set) : undefined;
  const isBegun = (names: readonly string[]): boolean =>
    names.some((name) => keyOfName(name).startsWith(keyOfName(last)));

  const sets = CASE_SETS.filter((set) => !head && isBegun(setNamesOf(set))).map((set) => ({
    name: words.counted(words.setName(set), casesIn(set).length),
    value: SET_CAPTIONS[set],
  }));
  const groups = (chosen ? [chosen] : last ? CASE_SETS : []).flatMap((set) =>
    groupsIn(set)
      .map((group) => ({ ...group, value: `${SET_CAPTIONS[set]} ${group.name}` }))
      .filter(({ name, value }, _, { length }) => length > 1 && isBegun([value, ...groupNamesOf(name)]))
      .map(({ name, cases, value }) => ({
        name: words.counted(`${head}${SET_CAPTIONS[set]} ${words.groupName(set, name)}`, cases.length),
        value: head + value,
      })),
  );
  const cases = (text ? casesLike(last) : [])
    .filter(({ set }) => set === (chosen ?? set))
    .map((known) => ({ name: head + words.name(known), value: head + known.name }));
  // The set may be in another option, which isn't known here. What was typed is therefore left as it is.
  const asTyped = ifReadable(() => selectCases(undefined, text)) ? [{ name: text.trim(), value: text.trim() }] : [];
  return distinctBy([...asTyped, ...sets, ...groups, ...cases], ({ value }) => value)
    .filter(({ name, value }) => Math.max(name.length, value.length) <= LONGEST)
    .slice(0, MOST);
}
