import { type Noted, operation } from "../../core/operation.js";
import { required } from "../../core/option-kinds.js";
import { TurnwiseError } from "../../core/problem.js";
import { type Line, noteLines, type Report, when } from "../../core/report.js";
import { imagesOption } from "../../imaging/option.js";
import { type NumberedImage, scanEach } from "../../imaging/source.js";
import type { Group, Ring, RingName, RingValue } from "../model/terms.js";
import { type Guess, guessList } from "../notation/guess.js";
import { scanJob } from "../scan/jobs.js";
import type { Reading } from "../scan/reading.js";
import { type CompassText, compassText } from "../text/index.js";
import {
  answerCompass,
  type CompassAnswer,
  type CompassResult,
  compassReport,
  compassResult,
  lampLines,
  pictureOfCompass,
  ringLines,
} from "./answer.js";
import { groupsIn, groupsOption, labelOf } from "./options.js";

export interface ScanRequest {
  readonly screenshot: readonly NumberedImage[];
  readonly groups: readonly Group[] | undefined;
  readonly guesses: readonly Guess[];
}

export interface Scanned extends Reading {
  /** Absent when the groups have to be asked for. */
  readonly answer: CompassAnswer | undefined;
}

/** The fields of a solved compass are there once the groups are known. */
export interface ScanResult extends Noted, Partial<Omit<CompassResult, "notes">> {
  /** Inner, middle, outer. An uncertain value is a best guess. */
  rings: Ring[];
  uncertain: RingValue[];
  /** The group that is selected on the screen, where it shows. */
  selectedGroup?: Group;
}

export const scan = operation({
  name: "scan",
  label: (language) => compassText(language).commands.scan,
  options: {
    /** A file's path, its bytes, or a Discord attachment. */
    screenshot: required(
      imagesOption((language) => ["screenshot", compassText(language).screenshotPath], {
        slots: [{ name: "screenshot", label: labelOf("screenshot") }],
        limit: 1,
      }),
    ),
    /** The screen shows only the selected group. */
    groups: groupsOption,
  },
  example: { screenshot: "compass.png", groups: "im mo io" },
  spoils: true,

  check({ screenshot, groups }): ScanRequest {
    const { guesses, onGuess } = guessList();
    return { screenshot, groups: groupsIn(groups, onGuess), guesses };
  },

  async run({ screenshot, groups, guesses }, services): Promise<Scanned> {
    const [{ output: reading, problem }] = await scanEach(scanJob, screenshot, services);
    if (problem) throw new TurnwiseError(problem);
    // None of the usual groups is a single ring, so one lit lamp rules that guess out.
    const mustAsk = groups === undefined && reading.selected?.length === 1;
    const origin = { guesses, lit: reading.selected };
    return { ...reading, answer: mustAsk ? undefined : answerCompass(reading.rings, groups, origin) };
  },

  result({ rings, uncertain, selected, answer }, language): ScanResult {
    const { notes } = compassText(language);
    const solution = answer ? compassResult(answer, language) : { notes: [notes.groupsNeeded] };
    return {
      rings: rings.map(({ hour, dots, direction }) => ({ hour, dots, direction })),
      uncertain: [...uncertain],
      ...(selected && { selectedGroup: selected }),
      ...solution,
      notes: [...solution.notes, ...(uncertain.length > 0 ? [notes.scanUncertain] : [])],
    };
  },

  report(scanned, language): Report {
    const text = compassText(language);
    const { rings, selected, answer } = scanned;
    const report = answer
      ? compassReport(answer, language)
      : {
          lines: [...ringLines(rings, text), ...lampLines(selected, text)],
          picture: pictureOfCompass({ rings, groups: selected ? [selected] : [] }, text),
        };
    return { ...report, lines: [...doubtLines(scanned, text), ...report.lines] };
  },
});

/** What a scan could not settle: unclear values, and groups that cannot be the usual ones. */
export function doubtLines({ uncertain, answer }: Scanned, text: CompassText): Line[] {
  const named = (value: RingValue): [RingName, string] => {
    const [ring, part] = value.split(".") as [RingName, keyof Ring];
    return [ring, text.report.values[part]];
  };
  return [
    ...noteLines(uncertain.length > 0 ? [text.notes.scanUncertain] : []),
    ...when(uncertain.length > 0, { text: text.report.uncertain(uncertain.map(named)), style: "heading" }),
    ...noteLines(answer ? [] : [text.notes.groupsNeeded]),
  ];
}
