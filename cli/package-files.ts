import { join } from "node:path";
import { type Migration, readMigrations } from "@/db/migrations";

/** All of this folder is bundled into dist/, one folder below the package. */
export const packageRoot: string = join(import.meta.dirname, "..");

export function shippedMigrations(): Migration[] {
  return readMigrations(join(packageRoot, "drizzle"));
}
