import { type Attachment, attachmentPayload, type Upload } from "../server/cdn.js";
import { Channel } from "../server/channel.js";
import { Persona } from "./persona.js";
import type { OptionValue } from "./slash-command.js";

type Kind = "attachments" | "users" | "members" | "channels";

/** The files, people and channels that an interaction's data names by id. */
export class Resolved {
  private readonly found: Partial<Record<Kind, Record<string, object>>> = {};

  constructor(
    private readonly sender: Persona,
    private readonly host: (file: Upload) => Attachment,
  ) {}

  /** What stands for an option's value in the data. */
  refer(value: OptionValue): string | number | boolean {
    if (value instanceof Persona) return this.person(value);
    if (value instanceof Channel) return this.channel(value);
    return typeof value === "object" ? this.file(value) : value;
  }

  file(upload: Upload): string {
    const file = this.host(upload);
    return this.add("attachments", file.id, { ...attachmentPayload(file), ephemeral: true });
  }

  addTo(data: object): object {
    return Object.keys(this.found).length > 0 ? { ...data, resolved: this.found } : data;
  }

  private person({ id, user, guildId, member }: Persona): string {
    if (guildId && guildId === this.sender.guildId) this.add("members", id, member);
    return this.add("users", id, user);
  }

  private channel(channel: Channel): string {
    const { sender } = this;
    const appPermissions = channel === sender.channel ? sender.appPermissions : channel.appPermissions;
    const permissions = { permissions: sender.member.permissions, app_permissions: String(appPermissions) };
    return this.add("channels", channel.id, { ...channel.payload(), ...permissions });
  }

  private add(kind: Kind, id: string, payload: object): string {
    this.found[kind] = { ...this.found[kind], [id]: payload };
    return id;
  }
}
