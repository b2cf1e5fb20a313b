import { setImmediate as nextTurn } from "node:timers/promises";
import { eq } from "drizzle-orm";
import { db } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { boards } from "@/db/schema/boards";
import { decks } from "@/db/schema/decks";
import { members, messages } from "@/db/schema/members";
import { pushSubscriptions } from "@/db/schema/notifications";
import { ACCOUNT_FILE_FORMAT } from "@/lib/contracts/accounts";
import { ok, type Result } from "@/lib/contracts/result";
import { exportCircleMessages } from "@/lib/server/circles/export";
import { listBlocked, listFriends } from "@/lib/server/friends/list";
import { writeGameFile } from "@/lib/server/games/export";
import { readGame } from "@/lib/server/games/read";
import { exportGroups } from "@/lib/server/groups/export";
import { checkLimit } from "@/lib/server/limits/check-limit";
import { exportOversight } from "@/lib/server/owner/export";
import { exportAnswers } from "@/lib/server/questions/export";
import { listSessions } from "./overview";
import { type Person, personColumns, toPerson } from "./person";
import type { Viewer } from "./viewer";

function named(people: Person[]): Pick<Person, "username" | "name">[] {
  return people.map(({ username, name }) => ({ username, name }));
}

/** Each column is named, so that a secret added to a table later can't slip into the file. */
async function readAllButGames(viewer: Viewer): Promise<object> {
  const { createdAt, friendsOnly, timeZone, quietFrom, quietUntil, email, emailConfirmed, emailAlerts, pushAlerts } =
    users;
  const settings = { friendsOnly, timeZone, quietFrom, quietUntil, email, emailConfirmed, emailAlerts, pushAlerts };
  const [account] = await db()
    .select({ ...personColumns, createdAt, language: users.language, ...settings })
    .from(users)
    .where(eq(users.id, viewer.id));
  const { friends, received, sent } = await listFriends(viewer);
  const devices = await db().select().from(pushSubscriptions).where(eq(pushSubscriptions.userId, viewer.id));
  return {
    format: ACCOUNT_FILE_FORMAT,
    version: 1,
    account: account && toPerson(account),
    sessions: (await listSessions(viewer)).map(({ kind, label, createdAt }) => ({ kind, label, createdAt })),
    pushDevices: devices.map(({ endpoint, createdAt }) => ({ service: new URL(endpoint).host, createdAt })),
    friends: named(friends),
    friendRequests: { received: named(received), sent: named(sent) },
    blocked: named(await listBlocked(viewer)),
    boards: await db()
      .select({
        name: boards.name,
        board: boards.board,
        rules: boards.rules,
        createdAt: boards.createdAt,
        updatedAt: boards.updatedAt,
      })
      .from(boards)
      .where(eq(boards.ownerId, viewer.id)),
    decks: await db()
      .select({ name: decks.name, cards: decks.cards, ignoreAccents: decks.ignoreAccents, updatedAt: decks.updatedAt })
      .from(decks)
      .where(eq(decks.ownerId, viewer.id)),
    site: await exportOversight(viewer.id),
    groups: await exportGroups(viewer.id),
    circleMessages: await exportCircleMessages(viewer.id),
    messages: await db()
      .select({ gameId: messages.gameId, text: messages.text, reaction: messages.reaction, at: messages.at })
      .from(messages)
      .where(eq(messages.userId, viewer.id))
      .orderBy(messages.at),
  };
}

async function* writeFile(viewer: Viewer, allButGames: object): AsyncGenerator<string> {
  yield `${JSON.stringify(allButGames, null, 2).slice(0, -2)},\n  "games": [`;
  const mine = await db()
    .select({ id: members.gameId })
    .from(members)
    .where(eq(members.userId, viewer.id))
    .orderBy(members.endedAt);
  let separator = "";
  for (const { id } of mine) {
    const game = await readGame({ viewer }, id);
    if (!game.ok) continue;
    yield `${separator}\n    `;
    yield* writeGameFile({ viewer }, game.value);
    separator = ",";
    // The embedded database answers without yielding, which would hold up everyone's rolls.
    await nextTurn();
  }
  yield '\n  ],\n  "answers": [';
  separator = "";
  for await (const page of exportAnswers(viewer.id)) {
    if (page.length === 0) continue;
    yield separator + page.map((answer) => `\n    ${JSON.stringify(answer)}`).join();
    separator = ",";
  }
  yield "\n  ]\n}\n";
}

/** One JSON document, in pieces: years of games are never in memory at once. */
export async function exportAccount(viewer: Viewer): Promise<Result<AsyncGenerator<string>>> {
  const allowed = await checkLimit("data-download", viewer.id);
  return allowed.ok ? ok(writeFile(viewer, await readAllButGames(viewer))) : allowed;
}
