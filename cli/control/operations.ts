import type { Readable } from "node:stream";
import { dumpDatabase } from "@/db/backup/dump";
import { connection, db } from "@/db/client";
import { schemaVersion } from "@/db/migrations";
import { fail } from "@/lib/contracts/result";
import { resetPassword } from "@/lib/server/accounts/reset-password";
import { shippedMigrations } from "../package-files";

/** What a command asks of the database, whether this process has it open or a running server does. */
export type Operations = { backup: () => Promise<Readable>; resetPassword: typeof resetPassword };

export const localOperations: Operations = {
  backup: () => dumpDatabase(connection(), shippedMigrations()),
  resetPassword: async (username) => {
    const migrations = shippedMigrations();
    if ((await schemaVersion(db(), migrations)) === migrations.length) return resetPassword(username);
    return fail("wrong_moment", "The database is not up to date. Start the server once, then try again.");
  },
};
