import { expect, it } from "vitest";
import { areSameCommands } from "../../src/discord/same-commands.js";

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
