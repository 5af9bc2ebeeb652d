/** A line of a result, before it is formatted for Discord or for a terminal. */
export interface Line {
  readonly text: string;
  readonly style?: "heading" | "note" | "small";
  /** Moves or stickers to copy, shown after the text. */
  readonly code?: string;
  /** What to call the code if it has to be attached as a file. Lines of one name are attached together. */
  readonly name?: string;
  /** It gives the solution away. */
  readonly secret?: boolean;
  /** What takes its place under a spoiler, where its words or its being there would tell something. */
  readonly underSpoiler?: readonly Line[];
  /** Where a chat has a button for something, a terminal needs the words. */
  readonly only?: "chat" | "terminal";
}

export interface Picture {
  readonly name: string;
  readonly alt: string;
  readonly draw: () => Uint8Array;
  readonly secret?: boolean;
  /** Its name under a spoiler, where its own would tell something. */
  readonly coveredName?: string;
}

/** A result in words and a picture. The words are complete without the picture. */
export interface Report {
  readonly lines: readonly Line[];
  /** Never several, which a chat would crop into tiles. */
  readonly picture?: Picture;
}

export function noteLines(notes: readonly string[]): Line[] {
  return notes.map((text) => ({ text, style: "note" }));
}

export function asSecret(line: Line): Line {
  return { ...line, secret: true };
}

export function smallLines(texts: readonly string[]): Line[] {
  return texts.map((text) => ({ text, style: "small" }));
}

/** The line, where the condition holds. */
export function when(condition: unknown, line: Line): Line[] {
  return condition ? [line] : [];
}

export interface Noted {
  /** What was assumed, or is worth knowing, about the input. Usually empty. */
  notes: string[];
}

/** A picture by itself, as the result of an operation. */
export interface Drawing extends Noted {
  /** The bytes of its file. */
  image: Uint8Array;
  /** Its MIME type. */
  type: string;
  /** What it shows, in words. */
  alt: string;
}

export function drawingOf({ draw, alt }: Picture, notes: string[]): Drawing {
  return { image: draw(), type: "image/png", alt, notes };
}
