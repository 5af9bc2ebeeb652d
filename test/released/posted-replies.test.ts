/**
 * Messages that users have in their channels, and what each of their controls must still do.
 *
 * `posted-replies.jsonl` has whole replies, recorded from the router of a build of 17a6f0b or, where the name says so,
 * of 89838f3. Never edit or record them again. `posted-answers.tsv` has, under each one's name, an action and the facts
 * that its answer must have: see `posted-harness.ts`. They are those of 17a6f0b's own answer, except where that gave a
 * spoiler away, had two pictures, assumed a compass's groups, or took a sticker that fits no piece. Random scrambles,
 * the moves that a solver chooses, and notes that a message holds only as words are left out.
 */

import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { factsAfter, nameOf } from "./posted-harness.js";

const textOf = (name: string) => readFileSync(new URL(name, import.meta.url), "utf8").trim();

const REPLIES = textOf("posted-replies.jsonl")
  .split("\n")
  .map((line) => JSON.parse(line));

const ANSWERS = new Map(
  textOf("posted-answers.tsv")
    .split(/\n(?!\t)/)
    .map((block) => block.split("\n\t"))
    .map(([name, ...rows]) => [name, rows.map((row) => row.split("\t"))]),
);

describe("a posted reply", () => {
  it.each(REPLIES.filter(({ name }) => ANSWERS.has(name)))("still works: $name", async (reply) => {
    for (const [action, ...pinned] of ANSWERS.get(reply.name)) {
      const facts = await factsAfter(reply, action);
      const missing = pinned.filter((fact) => !facts.includes(fact));
      expect.soft(missing, `${action} gave ${facts.join(" ")}`).toEqual([]);
    }
  });

  it("has an answer pinned for each control that can be used", () => {
    const unpinned = REPLIES.flatMap(({ name, rows }) => {
      const used = (ANSWERS.get(name) ?? []).map(([action]) => action.replace("another: ", "").split(" > ")[0]);
      const usable = rows.flat().filter(({ custom_id, disabled }) => custom_id && !disabled);
      return usable.filter((control) => !used.includes(nameOf(control))).map((control) => [name, nameOf(control)]);
    });
    expect(unpinned).toEqual([]);
  });
});
