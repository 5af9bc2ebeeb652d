import { describe, expect, it } from "vitest";
import { areSameCommands } from "../../src/discord/register.js";

const commandWith = (fields = {}, option = {}) => [
  { type: 1, name: "a", contexts: [0, 1], options: [{ type: 3, name: "b", ...option }], ...fields },
];

it.each([
  [{ default_member_permissions: "0" }, {}],
  [{ nsfw: true }, {}],
  [{ dm_permission: false }, {}],
  [{ contexts: [0] }, {}],
  [{ a_later_field: 1 }, {}],
  [{}, { min_length: 0 }],
  [{}, { max_length: 10 }],
  [{}, { min_value: 0 }],
  [{}, { channel_types: [0] }],
  [{}, { file_types: ["image"] }],
  [{}, { choices: [{ name: "c", value: "c" }] }],
])("sees the difference in %j %j", (fields, option) => {
  expect(areSameCommands(commandWith(fields, option), commandWith(), true)).toBe(false);
  expect(areSameCommands(commandWith(), commandWith(fields, option), true)).toBe(false);
});

it("sees none in what Discord adds, drops or reorders", () => {
  const added = { id: "1", version: "2", nsfw: false, dm_permission: true, description: "", name_localizations: null };
  const other = { type: 3, name: "a" };
  const wanted = commandWith({ name_localizations: {} }, { required: false, choices: [] });
  expect(areSameCommands([other, ...commandWith({ ...added, contexts: [1, 0] })], [...wanted, other], true)).toBe(true);
  expect(areSameCommands(commandWith({ guild_id: "1", contexts: null }), wanted, false)).toBe(true);
});

describe.each([
  ["a command's name", (names) => commandWith({ name: "x", name_localizations: names })],
  ["its description", (names) => commandWith({ description: "x", description_localizations: names })],
  ["an option's name", (names) => commandWith({}, { name: "x", name_localizations: names })],
  [
    "a description in a group's subcommand",
    (names) => commandWith({}, { options: [{ options: [{ description: "x", description_localizations: names }] }] }),
  ],
  [
    "a choice in a subcommand",
    (names) => commandWith({}, { options: [{ choices: [{ name: "x", value: "a", name_localizations: names }] }] }),
  ],
])("the localisations of %s", (_, localised) => {
  it.each([
    [null, { fr: "x" }, true],
    [undefined, { fr: "x", de: "x" }, true],
    [{ de: "y" }, { fr: "x", de: "y" }, true],
    [{ fr: "y" }, { fr: "x" }, false],
    [{ fr: "y" }, { fr: "z" }, false],
    [null, { fr: "X" }, false],
    [null, { fr: "a" }, false],
  ])("%j and %j are the same: %s", (one, other, isSame) => {
    expect(areSameCommands(localised(one), localised(other), true)).toBe(isSame);
    expect(areSameCommands(localised(other), localised(one), false)).toBe(isSame);
  });
});
