import { memoise, range } from "../../core/collections.js";
import { TurnwiseError } from "../../core/problem.js";
import { plainText } from "../../core/typed-text.js";
import { faceletIndex } from "../model/cube.js";
import { FACES, type Face } from "../model/terms.js";

/** The net read line by line: what is left of a drawn net once its line breaks are lost. */
export const NET_ORDER = "net";
export const COLOUR_ORDER = "FRBLUD";
export const FACE_ORDER = "URFDLB";

/** The orders that other programs and tutorials use. */
export const COMMON_ORDERS = [COLOUR_ORDER, FACE_ORDER, "ULFRBD", "UFRBLD", "UDFBLR", "UDLRFB", "FBUDLR", NET_ORDER];

export function parseOrder(text: string): string {
  const order = plainText(text)
    .replace(/[\s,;>/-]/g, "")
    .toUpperCase();
  if (order === NET_ORDER.toUpperCase()) return NET_ORDER;
  if (order.length === 6 && FACES.every((face) => order.includes(face))) return order;
  throw new TurnwiseError({ code: "bad-order", found: text });
}

const layouts = memoise((size: number) =>
  memoise((order: string): readonly number[] => {
    const bands = order === NET_ORDER ? ["U", "LFRB", "D"] : [...order];
    return bands.flatMap((faces) =>
      range(size).flatMap((row) =>
        [...faces].flatMap((face) => range(size).map((column) => faceletIndex(size, face as Face, row, column))),
      ),
    );
  }),
);

/** For each letter of a sticker string in this order, the facelet that it describes. */
export function faceletsInOrder(order: string, size: number): readonly number[] {
  return layouts(size)(order);
}
