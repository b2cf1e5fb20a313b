import { eq } from "drizzle-orm";
import { db } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { boards } from "@/db/schema/boards";
import { decks } from "@/db/schema/decks";
import { rejoinRequests } from "@/db/schema/devices";
import { friendLinks } from "@/db/schema/friends";
import { members, nextGameRequests } from "@/db/schema/members";
import { pushSubscriptions } from "@/db/schema/notifications";
import { ACCOUNT_FILE_FORMAT } from "@/lib/contracts/accounts";
import { ok, type Result } from "@/lib/contracts/result";
import { privateLinkDate } from "@/lib/server/accounts/device-links";
import { listSessions } from "@/lib/server/accounts/overview";
import { type Person, personColumns, toPerson } from "@/lib/server/accounts/person";
import { exportSignInMethods } from "@/lib/server/accounts/sign-in-methods";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { exportMessages } from "@/lib/server/chat/stored-messages";
import { listInvitations } from "@/lib/server/circles/create";
import { listBlocked, listFriends } from "@/lib/server/friends/list";
import { writeGameFile } from "@/lib/server/games/export";
import { readGame } from "@/lib/server/games/read";
import { checkLimit } from "@/lib/server/limits/check-limit";
import { exportOversight } from "@/lib/server/owner/export";
import { inShortTurns, JsonText, oneByOne, writeJson } from "@/lib/server/platform/json-pieces";
import { exportAnswers } from "@/lib/server/questions/export";
import { starredGameIds } from "@/lib/server/replays/replays";
import { exportGroups } from "./export-groups";

function named(people: Person[]): Pick<Person, "username" | "name">[] {
  return people.map(({ username, name }) => ({ username, name }));
}

function exportBoards(userId: string): AsyncGenerator<object> {
  const { id, name, board, rules, createdAt, updatedAt } = boards;
  const listing = db().select({ id }).from(boards).where(eq(boards.ownerId, userId)).orderBy(createdAt);
  return oneByOne(listing, (one) =>
    db().select({ name, board, rules, createdAt, updatedAt }).from(boards).where(eq(id, one)),
  );
}

function exportDecks(userId: string): AsyncGenerator<object> {
  const { id, name, cards, ignoreAccents, exact, promptLanguage, answerLanguage, updatedAt } = decks;
  const listing = db().select({ id }).from(decks).where(eq(decks.ownerId, userId)).orderBy(decks.createdAt);
  return oneByOne(listing, (one) =>
    db()
      .select({ name, cards, ignoreAccents, exact, promptLanguage, answerLanguage, updatedAt })
      .from(decks)
      .where(eq(id, one)),
  );
}

function exportGames(viewer: Viewer): AsyncGenerator<JsonText> {
  const listing = db()
    .select({ id: members.gameId })
    .from(members)
    .where(eq(members.userId, viewer.id))
    .orderBy(members.endedAt, members.gameId);
  return oneByOne(listing, async (id) => {
    const game = await readGame({ viewer }, id);
    return game.ok ? [new JsonText(writeGameFile({ viewer }, game.value))] : [];
  });
}

/**
 * Each column is named, so that a secret added to a table later can't slip into the file. A list that can grow large is
 * an async generator, which is read only as it is written.
 */
async function describeAccount(viewer: Viewer): Promise<object> {
  const { createdAt, friendsOnly, timeZone, quietFrom, quietUntil, email, emailConfirmed, emailAlerts, pushAlerts } =
    users;
  const settings = { friendsOnly, timeZone, quietFrom, quietUntil, email, emailConfirmed, emailAlerts, pushAlerts };
  const [account] = await db()
    .select({ ...personColumns, createdAt, language: users.language, chatAlerts: users.chatAlerts, ...settings })
    .from(users)
    .where(eq(users.id, viewer.id));
  const { friends, received, sent } = await listFriends(viewer);
  const devices = await db()
    .select()
    .from(pushSubscriptions)
    .where(eq(pushSubscriptions.userId, viewer.id))
    .orderBy(pushSubscriptions.createdAt);
  return {
    format: ACCOUNT_FILE_FORMAT,
    version: 1,
    account: account && toPerson(account),
    signIn: await exportSignInMethods(viewer.id),
    sessions: (await listSessions(viewer)).map(({ kind, label, createdAt }) => ({ kind, label, createdAt })),
    privateLinkMadeAt: await privateLinkDate(viewer),
    rejoinRequests: await db()
      .select({ name: rejoinRequests.name, state: rejoinRequests.state })
      .from(rejoinRequests)
      .where(eq(rejoinRequests.askerId, viewer.id))
      .orderBy(rejoinRequests.id),
    pushDevices: devices.map(({ endpoint, createdAt }) => ({ service: new URL(endpoint).host, createdAt })),
    friends: named(friends),
    friendRequests: { received: named(received), sent: named(sent) },
    hasFriendLink: (await db().$count(friendLinks, eq(friendLinks.userId, viewer.id))) > 0,
    nextGameRequests: await db()
      .select({ gameId: nextGameRequests.gameId, state: nextGameRequests.state })
      .from(nextGameRequests)
      .where(eq(nextGameRequests.userId, viewer.id)),
    blocked: named(await listBlocked(viewer)),
    boards: exportBoards(viewer.id),
    decks: exportDecks(viewer.id),
    site: await exportOversight(viewer.id),
    groups: exportGroups(viewer.id),
    circleInvitations: (await listInvitations(viewer.id)).map(({ name }) => ({ circle: name })),
    circleMessages: exportMessages(viewer.id, "groupId"),
    messages: exportMessages(viewer.id, "gameId"),
    games: exportGames(viewer),
    starredGames: await starredGameIds(viewer),
    answers: exportAnswers(viewer.id),
  };
}

async function* writeFile(viewer: Viewer): AsyncGenerator<string> {
  yield* writeJson(await describeAccount(viewer));
  yield "\n";
}

/** One JSON document, in pieces: little more than one deck, board or page of moves is in memory at a time. */
export async function exportAccount(viewer: Viewer): Promise<Result<AsyncGenerator<string>>> {
  const allowed = await checkLimit("data-download", viewer.id);
  return allowed.ok ? ok(inShortTurns(viewer.id, writeFile(viewer))) : allowed;
}
