import { eq } from "drizzle-orm";
import { db } from "@/db/client";
import { serverKeys } from "@/db/schema/platform";

async function readKey(name: string): Promise<string | undefined> {
  const [row] = await db().select().from(serverKeys).where(eq(serverKeys.name, name));
  return row?.value;
}

/** A key that is generated once. When two servers race to make it, both get the winner's. */
export async function serverKey(name: string, generate: () => string): Promise<string> {
  const known = await readKey(name);
  if (known !== undefined) return known;
  await db().insert(serverKeys).values({ name, value: generate() }).onConflictDoNothing();
  return serverKey(name, generate);
}
