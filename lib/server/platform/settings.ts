import { resolve } from "node:path";
import { z } from "zod";

const KNOWN_PUSH_HOSTS =
  "fcm.googleapis.com,jmt17.google.com,*.push.services.mozilla.com,*.push.apple.com,*.notify.windows.com";

const KNOWN_WEBHOOK_HOSTS = "discord.com,discordapp.com,ptb.discord.com,canary.discord.com,hooks.slack.com,ntfy.sh";

function hostList(known: string): z.ZodType<string[], string | undefined> {
  return z
    .string()
    .default(known)
    .transform((list) => list.toLowerCase().split(/[\s,]+/));
}

const databaseUrl = z.string().regex(/^postgres(ql)?:\/\//, "must start with postgres://");

const settingsSchema = z.object({
  PORT: z.coerce.number("must be a whole number from 0 to 65535").int().min(0).max(65535).default(3000),
  HOST: z.string().default("127.0.0.1"),
  DATA_DIR: z.string().default(".data"),
  DATABASE_URL: databaseUrl.optional(),
  /** The same database without its pooler, for listening and for long work. */
  DATABASE_DIRECT_URL: databaseUrl.optional(),
  /** How many daily backups to keep. */
  BACKUPS: z.coerce.number("must be how many daily backups to keep, from 0 to 365").int().min(0).max(365).default(7),
  SHARE: z.enum(["off", "on", "tailscale", "cloudflared"], "must be on, off, tailscale or cloudflared").default("off"),
  AUTH_SECRET: z.string().optional(),
  APP_URL: z
    .url({ protocol: /^https?$/, error: "must be an address such as https://games.example.org", abort: true })
    .refine(
      (url) => new URL(url).pathname === "/",
      "can't have a path, because the site's pages and cookies start at the root of its host. " +
        "Give it a host name of its own, such as https://games.example.org",
    )
    .transform((url) => new URL(url).origin)
    .optional(),
  RATE_LIMITS: z.enum(["on", "off"], "must be on or off").default("on"),
  SIGNUP: z.enum(["open", "invite"], "must be open or invite").default("open"),
  /** How much one account may store. */
  QUOTA_MB: z.coerce.number("must be a whole number of megabytes, from 1").int().min(1).default(1000),
  /** How many proxies stand in front of the server. */
  TRUST_PROXY: z
    .string()
    .regex(/^(\d|true|false|on|off)$/, "must be the number of proxies in front of the server, usually 1")
    .transform((value) => (value === "true" || value === "on" ? 1 : Number(value) || 0))
    .default(0),
  SMTP_URL: z.url({ protocol: /^smtps?$/, error: "must start with smtp:// or smtps://" }).optional(),
  MAIL_FROM: z.string().optional(),
  /** The host's own OpenID Connect provider. Over plain HTTP, anyone on the way could answer in its place. */
  OIDC_ISSUER: z
    .url({ protocol: /^https?$/, error: "must be an address such as https://accounts.google.com", abort: true })
    .refine(
      (url) => /^(https:|http:\/\/(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$)/.test(new URL(url).origin),
      "must start with https://",
    )
    .refine((url) => !url.includes("/.well-known/"), "must end before /.well-known/openid-configuration")
    .optional(),
  OIDC_CLIENT_ID: z.string().optional(),
  OIDC_CLIENT_SECRET: z.string().optional(),
  PUSH_HOSTS: hostList(KNOWN_PUSH_HOSTS),
  WEBHOOK_HOSTS: hostList(KNOWN_WEBHOOK_HOSTS),
  LOG_LEVEL: z.enum(["debug", "info", "warn", "error", "silent"]).default("info"),
});

export const settingNames: string[] = Object.keys(settingsSchema.shape);

const PROVIDER_SETTINGS = ["OIDC_ISSUER", "OIDC_CLIENT_ID", "OIDC_CLIENT_SECRET"] as const;

export type Settings = z.infer<typeof settingsSchema>;

/** An empty variable counts as unset. An error names the variable but never its value, which may be a secret. */
export function parseSettings(env: Record<string, string | undefined>): Settings {
  const parsed = settingsSchema.safeParse(Object.fromEntries(Object.entries(env).filter(([, value]) => value)));
  if (!parsed.success) {
    throw new Error(parsed.error.issues.map(({ path, message }) => `${path.join(".")}: ${message}`).join("; "));
  }
  const missing = PROVIDER_SETTINGS.filter((name) => !parsed.data[name]);
  if (missing.length > 0 && missing.length < PROVIDER_SETTINGS.length) {
    throw new Error(`${missing.join(", ")}: must be set too, or else none of the three OIDC_ settings`);
  }
  return { ...parsed.data, DATA_DIR: resolve(parsed.data.DATA_DIR) };
}
