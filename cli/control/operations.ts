import { db } from "@/db/client";
import { schemaVersion } from "@/db/migrations";
import { resetPassword } from "@/lib/server/accounts/reset-password";
import { appointOwner, dismissOwner } from "@/lib/server/owner/ownership";
import { shippedMigrations } from "../package-files";

/** What a command asks of the database about one account, whether this process has it open or a running server does. */
const operations = { resetPassword, appointOwner, dismissOwner };

export type OperationName = keyof typeof operations;
export type OperationResult<Name extends OperationName> = Awaited<ReturnType<(typeof operations)[Name]>>;

export function isOperation(name: string): name is OperationName {
  return Object.hasOwn(operations, name);
}

export async function operate<Name extends OperationName>(
  name: Name,
  username: string,
): Promise<OperationResult<Name>> {
  const migrations = shippedMigrations();
  if ((await schemaVersion(db(), migrations)) < migrations.length) {
    throw new Error("The database is not up to date. Start the server once, then try again.");
  }
  return operations[name](username) as Promise<OperationResult<Name>>;
}
