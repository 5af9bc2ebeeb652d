import { readFileSync } from "node:fs";
import { satisfies, subset } from "semver";
import { expect, it } from "vitest";

const read = (name) => readFileSync(new URL(`../${name}`, import.meta.url), "utf8");
const ours = JSON.parse(read("package.json")).engines.node;
const { packages } = JSON.parse(read("package-lock.json"));

// The development ones count too, since `npm start` builds. npm leaves out an optional one that does not fit.
it("admits no version of Node that a dependency excludes", () => {
  const needed = Object.entries(packages).filter(([, { engines, optional }]) => engines?.node && !optional);
  expect(needed.length).toBeGreaterThan(20);
  const excluding = needed.filter(([, { engines }]) => !subset(ours, engines.node));
  expect(excluding.map(([name, { engines }]) => `${name}: ${engines.node}`)).toEqual([]);
});

it("admits none that the native code for a 64-bit host excludes", () => {
  const native = Object.entries(packages).filter(([, { engines, cpu }]) => engines?.node && /x64|arm64/.test(cpu));
  expect(native.length).toBeGreaterThan(5);
  expect(native.filter(([, { engines }]) => !subset(ours, engines.node)).map(([name]) => name)).toEqual([]);
});

it("admits Node 20.19, and the latest of the Dockerfile's version", () => {
  const images = [...read("Dockerfile").matchAll(/^FROM node:(\d+)/gm)].map(([, major]) => `${major}.999.0`);
  expect(images).not.toEqual([]);
  expect(["20.19.0", ...images].filter((version) => !satisfies(version, ours))).toEqual([]);
  expect(packages[""].engines.node).toBe(ours);
});
