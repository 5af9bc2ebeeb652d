import { Ajv2020 } from "ajv/dist/2020.js";
import type { LoggedRequest } from "../../src/sandbox/index.js";
import { readShared } from "./shared-data.js";

const ROUTES: [RegExp, string][] = [
  [/^\/applications\/\d+\/commands$/, "/applications/{application_id}/commands"],
  [/^\/applications\/\d+\/guilds\/\d+\/commands$/, "/applications/{application_id}/guilds/{guild_id}/commands"],
  [/^\/channels\/\d+\/messages$/, "/channels/{channel_id}/messages"],
  [/^\/interactions\/.+\/callback$/, "/interactions/{interaction_id}/{interaction_token}/callback"],
  [/^\/webhooks\/.+\/messages\/@original$/, "/webhooks/{webhook_id}/{webhook_token}/messages/@original"],
  [/^\/webhooks\/.+\/messages\/\d+$/, "/webhooks/{webhook_id}/{webhook_token}/messages/{message_id}"],
  [/^\/webhooks\/\d+\/[^/]+$/, "/webhooks/{webhook_id}/{webhook_token}"],
];

let ajv: Ajv2020 | undefined;

/** One line for each logged request whose body breaks Discord's published API description. Needs the shared data. */
export function openApiViolations(requests: Pick<LoggedRequest, "method" | "path" | "body">[]) {
  return requests.flatMap(({ method, path, body }) => {
    if (body === undefined) return [];
    const validate = validatorFor(method, path);
    if (!validate) return [`${method} ${path}: no such route takes a body`];
    if (validate(asDescribed(body))) return [];
    // A union reports every branch that failed; the deepest complaints are about the branch that was meant.
    const errors = (validate.errors ?? []).toSorted((a, b) => b.instancePath.length - a.instancePath.length);
    const complaints = new Set(errors.map((error) => `${error.instancePath} ${error.message}`));
    return [`${method} ${path}: ${[...complaints].slice(0, 5).join("; ")}`];
  });
}

function validatorFor(method: string, path: string) {
  ajv ??= new Ajv2020({ strict: false, validateFormats: false }).addSchema(readShared("discord-openapi.json"), "api");
  const route = ROUTES.find(([pattern]) => pattern.test(path))?.[1];
  if (!route) return undefined;
  const pointer = ["paths", route, method.toLowerCase(), "requestBody", "content", "application/json", "schema"];
  return ajv.getSchema(`api#/${pointer.map((key) => encodeURIComponent(key.replaceAll("/", "~1"))).join("/")}`);
}

/** The description refuses two things that Discord's docs allow: numeric attachment ids, and permissions as text. */
function asDescribed(body: unknown) {
  return JSON.parse(JSON.stringify(body), (key, value) => {
    if (key === "attachments" && Array.isArray(value)) return value.map((file) => ({ ...file, id: String(file.id) }));
    return key === "default_member_permissions" && typeof value === "string" ? Number(value) : value;
  });
}
