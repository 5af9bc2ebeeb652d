import {
  type APIEmbed,
  type APIMessageTopLevelComponent,
  type APIUnfurledMediaItem,
  EmbedType,
} from "discord-api-types/v10";
import type { Attachment, Upload } from "../server/cdn.js";
import type { Message } from "../server/message.js";
import { NotPossible } from "../text.js";

/** A message as a person, or another bot, sends it. Embeds and components name a file as `attachment://name.png`. */
export interface Draft {
  content?: string;
  files?: Upload[];
  embeds?: APIEmbed[];
  /** Components V2, which take the place of content and embeds. */
  components?: APIMessageTopLevelComponent[];
  /** The pictures behind outside links, by address. The stand-in fetches nothing, and serves these as Discord's proxy. */
  linked?: Record<string, Upload>;
}

const MOST_FILES = 10;
const MEDIA_KEYS = ["image", "thumbnail", "media", "file"];

/** What Discord makes of a draft: pictures get a `proxy_url`, and a file shown elsewhere is not among the attachments. */
export function contentsOf(
  { content = "", files = [], embeds = [], components, linked = {} }: Draft,
  host: (file: Upload) => Attachment,
): Pick<Message, "content" | "attachments" | "embeds" | "layout"> {
  if (components && (content || embeds.length > 0)) throw new NotPossible("Components V2 allow no content or embeds.");
  if ([content.trim(), files, embeds, components ?? []].every((part) => part.length === 0)) {
    throw new NotPossible((words) => words.emptyMessage);
  }
  if (files.length > MOST_FILES) throw new NotPossible((words) => words.tooManyFiles(MOST_FILES));
  const shown = new Set<Upload>();
  const unfurl = ({ url }: APIUnfurledMediaItem): APIUnfurledMediaItem => {
    const attached = files.find(({ name }) => url === `attachment://${name}`);
    const file = attached ?? linked[url];
    if (!file) return { url };
    shown.add(file);
    const { url: proxy_url, contentType, width, height } = host(file);
    return { url: attached ? proxy_url : url, proxy_url, content_type: contentType, width, height };
  };
  const previews = Object.keys(linked)
    .filter((url) => content.includes(url))
    .map((url): APIEmbed => ({ type: EmbedType.Image, url, thumbnail: { url } }));
  const unfurled: Pick<Message, "embeds" | "layout"> = JSON.parse(
    JSON.stringify({
      embeds: [...embeds.map((embed) => ({ type: EmbedType.Rich, ...embed })), ...previews],
      layout: components,
    }),
    (key, value) => (MEDIA_KEYS.includes(key) ? unfurl(value) : value),
  );
  return { ...unfurled, content: content.trim(), attachments: files.filter((file) => !shown.has(file)).map(host) };
}
