import { readFileSync, statSync } from "node:fs";
import { parseEnv } from "node:util";
import { parseSettings, type Settings } from "@/lib/server/platform/settings";

export type Flags = { port?: string; host?: string; dataDir?: string };

type Variables = Record<string, string | undefined>;

/** The environment, over what a .env file in the current folder says. */
export function environment(): Variables {
  const hasFile = statSync(".env", { throwIfNoEntry: false })?.isFile();
  return { ...(hasFile ? parseEnv(readFileSync(".env", "utf8")) : {}), ...process.env };
}

export function settingsFrom(env: Variables, { port, host, dataDir }: Flags): Settings {
  const settings = parseSettings({
    ...env,
    PORT: port ?? env.PORT,
    HOST: host ?? env.HOST,
    DATA_DIR: dataDir ?? env.DATA_DIR,
  });
  if (!settings.ok) throw new Error(settings.error.message);
  return settings.value;
}

/** Where the data is, in words that give away no password. */
export function describeDatabase({ DATABASE_URL, DATA_DIR }: Settings): string {
  if (!DATABASE_URL) return DATA_DIR;
  const url = URL.parse(DATABASE_URL);
  return url ? `PostgreSQL at ${url.host}${url.pathname}` : "PostgreSQL";
}
