import { and, eq, inArray, ne, sql } from "drizzle-orm";
import { db } from "@/db/client";
import { databaseNow, secondsFromNow } from "@/db/columns";
import { members } from "@/db/schema/members";
import { outbox } from "@/db/schema/notifications";
import { readWaiting } from "@/lib/server/games/list";
import { loadGames } from "@/lib/server/games/load";
import { translatorFor } from "@/lib/server/i18n/translator";
import { runtime } from "@/lib/server/platform/runtime";
import { type AlertText, CLAIM_SECONDS, type OutboxRow } from "./delivery";
import { noticeFor, turnKinds } from "./notices";

// Several games that wait for one person make one mail.

const GAMES_LISTED = 10;

/**
 * Claims the person's turn mails about other games. New ids leave whoever is sending one of them with nothing to send.
 * Null when that has happened to this row.
 */
function claimOthers({ id, userId }: OutboxRow, gameId: string): Promise<OutboxRow[] | null> {
  const theirs = and(eq(outbox.userId, userId), eq(outbox.channel, "email"), inArray(outbox.kind, turnKinds));
  return db().transaction(async (tx) => {
    // A second sender waits here, and then sees the first one's claim.
    await tx.execute(sql`select pg_advisory_xact_lock(hashtext(${`turn mail ${userId}`}))`);
    if ((await tx.$count(outbox, eq(outbox.id, id))) === 0) return null;
    return tx
      .update(outbox)
      .set({ id: sql`gen_random_uuid()`, dueAt: secondsFromNow(CLAIM_SECONDS) })
      .where(and(theirs, ne(outbox.gameId, gameId)))
      .returning();
  });
}

/** The alert's own game comes first, and then the others, the most urgent first. */
async function withOtherGames({ userId, kind }: OutboxRow, gameId: string, notice: AlertText): Promise<AlertText> {
  const others = (await readWaiting({ id: userId })).turns.filter((id) => id !== gameId);
  if (others.length === 0) return notice;
  const listed = others.slice(0, GAMES_LISTED - 1);
  const [loaded, notices] = [await loadGames(listed), [notice]];
  for (const stored of listed.flatMap((id) => loaded.get(id) ?? [])) {
    const other = await noticeFor(stored, userId, "your-turn", notice.language);
    if (other) notices.push(other);
  }
  const t = translatorFor(notice.language);
  const paragraphs = notices.map(({ body, path }) => `${body}\n${runtime().appUrl}${path}`);
  return {
    title: kind === "time-nearly-up" ? notice.title : t("mail.waiting.title", { count: others.length + 1 }),
    body: [...paragraphs, t("mail.waiting.all")].join("\n\n"),
    path: "/",
    language: notice.language,
  };
}

/** If `send` throws, the other games' mails come due again by themselves. */
export async function mailTurns(
  row: OutboxRow,
  gameId: string,
  notice: AlertText,
  send: (notice: AlertText) => Promise<void>,
): Promise<void> {
  const claimed = await claimOthers(row, gameId);
  if (!claimed) return;
  await send(await withOtherGames(row, gameId, notice));
  if (claimed.length === 0) return;
  const [ids, gameIds] = [claimed.map(({ id }) => id), claimed.flatMap((other) => other.gameId ?? [])];
  await db().delete(outbox).where(inArray(outbox.id, ids));
  await db()
    .update(members)
    .set({ mailedAt: databaseNow })
    .where(and(eq(members.userId, row.userId), inArray(members.gameId, gameIds)));
}
