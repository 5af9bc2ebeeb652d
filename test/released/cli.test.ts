/** The commands, flags and exit codes that the manual of 0.1.0 shows. */
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable } from "node:stream";
import { afterEach, expect, it, onTestFinished, vi } from "vitest";
import { runCli } from "../../src/cli/program.js";

afterEach(() => void vi.restoreAllMocks());

async function turnwise(line: string, ...more: string[]) {
  const output = { printed: "", errors: "" };
  const into = (name: keyof typeof output) => (text: unknown) => {
    output[name] += text;
    return true;
  };
  vi.spyOn(process.stdout, "write").mockImplementation(into("printed"));
  vi.spyOn(console, "log").mockImplementation(into("printed"));
  vi.spyOn(process.stderr, "write").mockImplementation(into("errors"));
  vi.spyOn(console, "error").mockImplementation(into("errors"));
  const runService = vi.fn(async () => 7);
  const code = await runCli([...line.split(" "), ...more], runService);
  return { code, ...output, runService };
}

it.each([
  ["cube turn", "moves state size order palette animate"],
  ["cube solve", "scramble state size order goal method colour metric palette animate"],
  ["cube scan", "photos size goal method colour metric palette animate"],
  ["cube case", "name algorithm scramble state order size palette animate"],
  ["cube scramble", "size count kind palette"],
  ["cube check", "scramble solution time size palette animate"],
  ["cube draw", "moves algorithm state view mask colour size order palette animate"],
  ["compass solve", "inner middle outer groups puzzle animate"],
  ["compass scan", "screenshot groups"],
  ["compass draw", "inner middle outer groups puzzle animate"],
])("keeps the flags of %s", async (command, flags) => {
  const { code, printed } = await turnwise(`${command} --help`);
  const listed = [...printed.matchAll(/--(\w+)/g)].map(([, flag]) => flag);
  expect([code, listed]).toEqual([0, expect.arrayContaining([...flags.split(" "), "json", "png", "gif", "lang"])]);
});

it.each([
  ["bot", undefined],
  ["register", undefined],
  ["start --port 81", "81"],
  ["sandbox --port 82", "82"],
])("keeps the service %s, and its exit code", async (line, port) => {
  const { code, runService } = await turnwise(line);
  const [[service, flags]] = runService.mock.calls;
  expect([code, service, flags.port]).toEqual([7, line.split(" ")[0], port]);
});

it.each([
  ["cube turn --moves R --size 2", { size: 2, moves: "R" }],
  ["cube scramble --size 5 --count 2 --kind bld", { size: 5, kind: "bld", scrambles: { length: 2 } }],
  ["cube solve --scramble R2 --size 2 --metric qtm --palette colourblind", { solution: "R2", length: 2 }],
  ["cube draw --moves R", { image: expect.stringMatching(/^iVBORw0KGgo/), type: "image/png" }],
  ["compass solve --puzzle 2+2,1+1,0-3/mi,oi,om --lang zh", { presses: [0, 0, 5] }],
])("prints the result of %s under --json", async (line, result) => {
  const { code, printed } = await turnwise(`${line} --json`);
  expect(code).toBe(0);
  expect(JSON.parse(printed)).toMatchObject(result);
});

it.each([
  ["cube turn --moves Q", "bad-moves"],
  ["cube turn --nonsense", "bad-usage"],
  ["cube scan absent.jpg", "bad-file"],
  ["cube scan --photos absent.jpg gone.jpg", "bad-file"],
  ["compass scan absent.png --groups im", "bad-file"],
])("exits 2 on %s, with the error on both outputs", async (line, error) => {
  const { code, printed, errors } = await turnwise(`${line} --json`);
  expect([code, JSON.parse(printed)]).toMatchObject([2, { error: { code: error, message: expect.any(String) } }]);
  expect(errors).toContain(JSON.parse(printed).error.message);
});

it("writes --png, --gif, and with --animate a GIF beside the PNG", async () => {
  const folder = mkdtempSync(join(tmpdir(), "turnwise-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  await turnwise("cube turn --moves R --png", join(folder, "a.png"), "--gif", join(folder, "moving.gif"));
  await turnwise("cube turn --moves R --animate --png", join(folder, "b.png"));
  const formats = ["a.png", "moving.gif", "b.png", "b.gif"].map(
    (name) => /PNG|GIF/.exec(readFileSync(join(folder, name), "latin1"))[0],
  );
  expect(formats).toEqual(["PNG", "GIF", "PNG", "GIF"]);
});

it("keeps the robot-cube exercise", async () => {
  vi.spyOn(process, "stdin", "get").mockReturnValue(Readable.from([Buffer.from("YYYYRRRRWWWWOOOOGGGGBBBB\nUUL'\n")]));
  const { code, printed } = await turnwise("cube");
  expect([code, printed.trim()]).toEqual([0, "BWBYOORRYGWGROROWGYGWBYB"]);
});
