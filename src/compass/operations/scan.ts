import { operation } from "../../core/operation.js";
import { required } from "../../core/option-kinds.js";
import { TurnwiseError } from "../../core/problem.js";
import { type Noted, noteLines, type Report } from "../../core/report.js";
import { ANIMATE } from "../../imaging/animate.js";
import { imagesOption } from "../../imaging/option.js";
import type { NumberedImage } from "../../imaging/source.js";
import { compassText } from "../../locales/index.js";
import {
  formatRings,
  GROUP_COUNT,
  type Group,
  type Ring,
  type RingValue,
  strayGroup,
  USUAL_GROUPS,
} from "../model/compass.js";
import {
  animationOf,
  type CompassResult,
  compassReport,
  compassResult,
  lampLines,
  pictureOfCompass,
  ringLines,
} from "./answer.js";
import { compassIn } from "./input.js";
import { groupsOption, labelOf } from "./options.js";
import {
  answerScreenshots,
  doubtLines,
  notesOnPictures,
  notesOnRings,
  notesOnWhatIsNeeded,
  readScreenshots,
  type Scanned,
} from "./screenshots.js";

export interface ScanRequest {
  readonly screenshot: readonly NumberedImage[];
  readonly groups: readonly Group[] | undefined;
}

/** The fields of a solved compass are there once the groups are known and no value is uncertain. */
export interface CompassScanResult extends Noted, Partial<Omit<CompassResult, "notes">> {
  /** Inner, middle, outer. An uncertain value is a best guess. */
  rings: Ring[];
  uncertain: RingValue[];
  /** The group that is selected on the screen, in the first screenshot where it shows. */
  selectedGroup?: Group;
  /** Where several pictures were given: the different groups that their lamps show. */
  litGroups?: Group[];
}

const SLOTS = ["screenshot", "screenshot2", "screenshot3"] as const;

export const scan = operation({
  name: "scan",
  label: (language) => compassText(language).commands.scan,
  options: {
    /** A file's path, its bytes, or a Discord attachment; or a list of up to three, one for each group. */
    screenshot: required(
      imagesOption((language) => ["screenshot", compassText(language).screenshotPath], {
        slots: SLOTS.map((name) => ({ name, label: labelOf(name) })),
        alias: "screenshots",
        limit: GROUP_COUNT,
      }),
    ),
    /** A screenshot shows only the selected group. */
    groups: groupsOption,
    animate: ANIMATE,
  },
  example: { screenshot: "compass.png", groups: "usual" },
  spoils: true,

  check: ({ screenshot, groups }): ScanRequest => ({ screenshot, groups: compassIn({ groups }).groups }),

  async run({ screenshot, groups }, services): Promise<Scanned> {
    return answerScreenshots(await readScreenshots(screenshot, services), groups);
  },

  result(scanned, language): CompassScanResult {
    const { rings, uncertain, lit, answer, shots, faults } = scanned;
    const text = compassText(language);
    const notes = [
      ...notesOnPictures(scanned, text),
      ...notesOnRings(scanned, text),
      ...notesOnWhatIsNeeded(scanned, text),
    ];
    // With only the groups missing, the library and the CLI refuse, while Discord asks for them. If the pictures rule
    // out the usual groups or leave a doubt, the result is what they show.
    const lacksOnlyGroups = !answer && !scanned.typed && uncertain.length === 0 && !strayGroup(lit, USUAL_GROUPS);
    if (lacksOnlyGroups)
      throw new TurnwiseError({ code: "missing-option", options: ["groups"], reason: "groups", rings, notes });
    return {
      rings: [...rings],
      uncertain: [...uncertain],
      ...(lit.length > 0 && { selectedGroup: lit[0] }),
      ...(shots.length + faults.length > 1 && { litGroups: [...lit] }),
      ...(answer && compassResult(answer, language)),
      notes,
    };
  },

  report(scanned, language): Report {
    const text = compassText(language);
    const { rings, lit, answer } = scanned;
    const report = answer
      ? compassReport(answer, language)
      : {
          lines: [...ringLines(rings, text), ...lampLines(lit, text), { text: "", code: formatRings(rings) }],
          picture: pictureOfCompass({ rings, groups: lit }, text),
        };
    const lead = [...doubtLines(scanned, text), ...noteLines(notesOnWhatIsNeeded(scanned, text))];
    return { ...report, lines: [...lead, ...report.lines] };
  },

  animation: ({ answer }, language) => animationOf(answer, language),
});
