import { and, desc, eq, notInArray, sql } from "drizzle-orm";
import { db } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { circleMessages, circles } from "@/db/schema/circles";
import type { CircleInput, Said } from "@/lib/contracts/circles";
import type { Message } from "@/lib/contracts/game";
import { limits } from "@/lib/contracts/limits";
import { ok, type Result } from "@/lib/contracts/result";
import { ifOverQuota } from "@/lib/server/accounts/quota";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { blockedBy } from "@/lib/server/friends/pairs";
import { asMember, changeCircle, noSuchCircle } from "./stored-circle";

// One chat for a circle's page and all its games.

export function sayInCircle(viewer: Viewer, { circleId, ...said }: CircleInput & Said): Promise<Result> {
  return asMember(
    viewer,
    { circleId, limit: "chat" },
    async () =>
      (await ifOverQuota(viewer)) ??
      changeCircle(
        circleId,
        async (tx) => {
          const [next] = await tx
            .update(circles)
            .set({ lastMessageId: sql`${circles.lastMessageId} + 1` })
            .where(eq(circles.groupId, circleId))
            .returning({ id: circles.lastMessageId });
          if (!next) return noSuchCircle();
          await tx.insert(circleMessages).values({ ...said, groupId: circleId, id: next.id, userId: viewer.id });
          return ok(null);
        },
        "chat",
      ),
  );
}

/** The latest messages, oldest first, without those of people whom the viewer has blocked. */
export function readCircleMessages(
  viewer: Viewer,
  { circleId }: CircleInput,
): Promise<Result<{ messages: Message[] }>> {
  return asMember(viewer, { circleId, limit: "read-circle" }, async ({ members }) => {
    const { id, userId, text, reaction, at } = circleMessages;
    const rows = await db()
      .select({ id, userId, name: users.displayName, text, reaction, at })
      .from(circleMessages)
      .innerJoin(users, eq(users.id, userId))
      .where(and(eq(circleMessages.groupId, circleId), notInArray(userId, blockedBy(viewer.id))))
      .orderBy(desc(id))
      .limit(limits.messagesShown);
    const messages = rows.toReversed().map((row) => {
      const author = members.find((member) => !member.named && member.userId === row.userId);
      return { ...row, name: author?.name ?? row.name, at: row.at.toISOString() };
    });
    return ok({ messages });
  });
}

/** For a report. The caller has checked who is asking. */
export async function findCircleMessage(
  groupId: string,
  id: number,
): Promise<Pick<Message, "userId" | "text"> | undefined> {
  const wanted = and(eq(circleMessages.groupId, groupId), eq(circleMessages.id, id));
  return (await db().select().from(circleMessages).where(wanted))[0];
}
