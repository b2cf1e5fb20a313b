import { parseSettings } from "@/lib/server/platform/settings";

const dev = process.argv.includes("--dev");
// React and Next pick their builds as they load.
Object.assign(process.env, { NODE_ENV: dev ? "development" : "production", NEXT_TELEMETRY_DISABLED: "1" });

try {
  const settings = parseSettings(process.env);
  if (!settings.ok) throw new Error(settings.error.message);
  await (await import("./serve")).serve(settings.value, dev);
  process.exit(0);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
