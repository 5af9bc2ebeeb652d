import { sum } from "../../core/collections.js";
import { type Field, lengthOf } from "./field.js";

export function checkEmbeds(embeds: Field): void {
  const texts = embeds.list(0, 10).flatMap(readTexts);
  if (sum(texts.map((text) => lengthOf(text ?? ""))) > 6000) {
    embeds.refuse("MAX_EMBED_SIZE_EXCEEDED", "Embed size exceeds maximum size of 6000");
  }
}

function readTexts(embed: Field): (string | undefined)[] {
  const fields = embed.optional("fields")?.list(0, 25) ?? [];
  return [
    embed.optional("title")?.text(0, 256),
    embed.optional("description")?.text(0, 4096),
    embed.optional("footer")?.optional("text")?.text(0, 2048),
    embed.optional("author")?.optional("name")?.text(0, 256),
    ...fields.flatMap((field) => [field.get("name").text(0, 256), field.get("value").text(0, 1024)]),
  ];
}
