import { format, parse } from "node:path";
import type { Language } from "../core/language.js";
import type { Operation } from "../core/operation.js";
import { readOptions } from "../core/option.js";
import { TurnwiseError } from "../core/problem.js";
import { type Noted, noteLines, type Report } from "../core/report.js";
import type { Services } from "../core/services.js";
import { animationFields } from "../imaging/animate.js";
import { save, savePicture } from "./output.js";

/** What every puzzle's command shares. */
export interface Run {
  readonly language: Language;
  readonly services: Services;
}

export interface OutputFlags {
  readonly json?: boolean;
  readonly png?: string;
  readonly gif?: string;
}

/**
 * Runs an operation, and saves its picture and its animation where those are asked for. A refusal may have a picture
 * too.
 */
export async function perform(
  operation: Operation,
  given: object,
  { json, png, gif }: OutputFlags,
  { language, services }: Run,
): Promise<{ result: Noted; report: Report }> {
  const isAsked = Boolean(Reflect.get(given, "animate"));
  const values = readOptions(operation.options, { ...given, animate: isAsked || gif !== undefined });
  // With only `--png`, the animation goes beside that picture.
  const gifPath = gif ?? (isAsked && png !== undefined ? format({ ...parse(png), base: "", ext: ".gif" }) : undefined);
  if (isAsked && gifPath === undefined && !json)
    throw new TurnwiseError({ code: "missing-option", options: ["--gif FILE"] });

  let done: unknown;
  try {
    done = await operation.run(operation.check(values), services);
  } catch (error) {
    if (error instanceof TurnwiseError) await savePicture(operation.illustrate?.(error.problem, values, language), png);
    throw error;
  }
  const [result, report] = [operation.result(done, language), operation.report(done, language)];
  await savePicture(report.picture, png);
  if (!isAsked && gifPath === undefined) return { result, report };

  const animation = operation.animation?.(done, language, "whole");
  const { notes, ...moving } = await animationFields(animation, language, services);
  if (moving.image && gifPath !== undefined) await save(moving.image, gifPath);
  return {
    result: { ...result, ...(isAsked && moving), notes: [...result.notes, ...notes] },
    report: { ...report, lines: [...report.lines, ...noteLines(notes)] },
  };
}
