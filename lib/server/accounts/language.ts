import { and, eq, ne } from "drizzle-orm";
import { db } from "@/db/client";
import { users } from "@/db/schema/accounts";
import type { Language } from "@/lib/i18n/languages";

/** Writes nothing when the language is the one already stored. */
export async function storeLanguage(userId: string, language: Language): Promise<void> {
  await db()
    .update(users)
    .set({ language })
    .where(and(eq(users.id, userId), ne(users.language, language)));
}
