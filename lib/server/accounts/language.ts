import { and, eq, ne, sql } from "drizzle-orm";
import { prepared } from "@/db/client";
import { users } from "@/db/schema/accounts";
import type { Language } from "@/lib/i18n/languages";

const changeOfLanguage = prepared((database) => {
  const language = sql`${sql.placeholder("language")}`;
  return database
    .update(users)
    .set({ language })
    .where(and(eq(users.id, sql.placeholder("userId")), ne(users.language, language)))
    .prepare("change_of_language");
});

/** Writes nothing when the language is the one already stored. */
export async function storeLanguage(userId: string, language: Language): Promise<void> {
  await changeOfLanguage().execute({ userId, language });
}
