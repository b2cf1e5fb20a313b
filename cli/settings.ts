import { readFileSync, statSync } from "node:fs";
import { parseEnv } from "node:util";
import { parseSettings, type Settings } from "@/lib/server/platform/settings";

export type Flags = { port?: string; host?: string; dataDir?: string; share?: boolean };

type Variables = Record<string, string | undefined>;

function readEnvFile(): Variables {
  if (!statSync(".env", { throwIfNoEntry: false })?.isFile()) return {};
  const text = new TextDecoder().decode(readFileSync(".env"));
  if (text.includes("\0")) {
    throw new Error("The .env file is not UTF-8. PowerShell's > and >> write UTF-16: save it again as UTF-8.");
  }
  return parseEnv(text);
}

/** Anyone can find a public address, and only the tunnel may reach a server that believes forwarded headers. */
function forSharing(env: Variables): Variables {
  return { ...env, HOST: "127.0.0.1", TRUST_PROXY: "1", SIGNUP: env.SIGNUP || "invite" };
}

/** The environment, over what a .env file in the current folder says. */
export function environment(): Variables {
  return { ...readEnvFile(), ...process.env };
}

export function settingsFrom(env: Variables, { port, host, dataDir, share }: Flags): Settings {
  const unshared = !env.SHARE || env.SHARE === "off";
  const given = {
    ...env,
    PORT: port ?? env.PORT,
    HOST: host ?? env.HOST,
    DATA_DIR: dataDir ?? env.DATA_DIR,
    SHARE: share && unshared ? "on" : env.SHARE,
  };
  return parseSettings(share || !unshared ? forSharing(given) : given);
}

/** Where the data is, in words that give away no password. */
export function describeDatabase({ DATABASE_URL, DATA_DIR }: Settings): string {
  if (!DATABASE_URL) return DATA_DIR;
  const url = URL.parse(DATABASE_URL);
  return url ? `PostgreSQL at ${url.host}${url.pathname}` : "PostgreSQL";
}
