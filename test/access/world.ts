import { eq } from "drizzle-orm";
import { encode } from "next-auth/jwt";
import { db } from "@/db/client";
import { users } from "@/db/schema/accounts";
import type { NewGameInput } from "@/lib/contracts/game-inputs";
import { DAY } from "@/lib/contracts/limits";
import { issueMailToken } from "@/lib/server/accounts/mail-tokens";
import { hashPassword } from "@/lib/server/accounts/passwords";
import { makeRecoveryCode } from "@/lib/server/accounts/recovery";
import { openSession } from "@/lib/server/accounts/sessions";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { saveBoard, shareBoard } from "@/lib/server/boards/edit";
import { readSlips } from "@/lib/server/classes/home-codes";
import { setHomework } from "@/lib/server/classes/homework";
import { takeNames } from "@/lib/server/classes/tablets";
import { saveDeck, shareDeck } from "@/lib/server/decks/edit";
import { ownFriendLink } from "@/lib/server/friends/friend-link";
import { requestFriend } from "@/lib/server/friends/friendships";
import { createGame } from "@/lib/server/games/create";
import { claimSeat, joinByLink, setNextGame } from "@/lib/server/games/invite-link";
import { cancelGame } from "@/lib/server/games/leaving";
import { setLink } from "@/lib/server/games/links";
import { nextGameNotices } from "@/lib/server/games/next-game";
import { pauseGame } from "@/lib/server/games/pausing";
import { readGame } from "@/lib/server/games/read";
import { rollSeat } from "@/lib/server/games/rolls";
import { startGame } from "@/lib/server/games/start";
import { finishNow } from "@/lib/server/games/timekeeping";
import { unsubscribeToken } from "@/lib/server/notifications/unsubscribe";
import { runtime } from "@/lib/server/platform/runtime";
import { SESSION_COOKIE } from "@/lib/web/credentials";
import { PASSWORD } from "@/test/api";
import { makeClass } from "@/test/classes";
import { advanceClock } from "@/test/database";
import { makeGuest, makeUser, must } from "@/test/people";
import { buildCircle } from "./circle-rows";
import { buildDevices } from "./device-rows";
import { buildSite } from "./owner-rows";

/** A watcher is signed out, but holds each game's watch link. An outsider has an account, and no part in the games. */
export const roles = ["signed-out", "watcher", "outsider", "guest", "player", "host"] as const;

export type Caller = { role: (typeof roles)[number]; viewer?: Viewer; cookie?: string; token?: string };

async function signedIn(role: Caller["role"], viewer: Viewer): Promise<Caller> {
  const open = async (kind: "browser" | "api") => (await openSession(db(), viewer.id, { kind, label: role })).secret;
  const cookie = await encode({
    token: { sid: await open("browser") },
    secret: runtime().secret,
    salt: SESSION_COOKIE,
  });
  return { role, viewer, cookie, token: await open("api") };
}

/** One class in a lesson, whose table has finished, and one that is ready for its own. */
async function buildSchool(teacher: Viewer, tablets: Viewer[]) {
  const [taught, idle] = [await makeClass(["0", "1", "Free"], teacher), await makeClass(["Ada"], teacher)];
  const { classId, code, address, idOf } = taught;
  for (const [index, tablet] of tablets.entries())
    await must(takeNames(tablet, { code, pupilIds: [idOf(`${index}`)] }, address));
  await idle.tap("Ada");
  const { lessonId, look } = await taught.start();
  const gameId = (await look()).tables[0].id;
  await must(finishNow(teacher, { gameId }));
  const dueAt = new Date(Date.now() + 30 * DAY * 1000).toISOString();
  const { id: homeworkId } = await must(setHomework(teacher, { classId, deck: "sums-1-10", dueAt }));
  const [slip] = (await must(readSlips(teacher, { classId }))).slips;
  const home = { homeworkId, dueAt, homeCode: slip.code };
  return { classId, code, pupilId: idOf("Free"), lessonId, gameId, idleId: idle.classId, ...home };
}

/** The host, the player and the guest are in every game, and so is `other`, who is there to have things done to them. */
export async function buildWorld() {
  const passwordHash = await hashPassword(PASSWORD);
  const account = (name: string) => makeUser(name, { passwordHash });
  const [host, player, outsider] = [await account("host"), await account("player"), await account("outsider")];
  const [other, invitee] = [await account("other"), await account("invitee")];
  const [guest, claimant] = [await makeGuest(), await makeGuest()];
  const seated = [host, player, guest, other];

  async function lobby(options: NewGameInput = {}) {
    const gameId = (await must(createGame(host, options))).game.id;
    const links = await must(setLink(host, { gameId, kind: "watch", on: true }));
    const [invite, watch] = [String(links.invite), String(links.watch)];
    for (const person of seated.slice(1)) await must(joinByLink(person, { token: invite }));
    const { seats } = await must(readGame({ viewer: host }, gameId));
    /** Someone with no seat tries for the host's. */
    const seatOf = (viewer?: Viewer) => seats.find(({ userId }) => userId === viewer?.id) ?? seats[0];
    return { gameId, invite, watch, seatOf };
  }

  /** In rounds it is everyone's turn at once. */
  async function started(rules = {}, deck?: string) {
    const game = await lobby({ deck, rules: { order: "rounds", ...rules } });
    await must(startGame(host, game));
    return game;
  }

  const playing = await started();
  await must(claimSeat(claimant, { token: playing.invite, seatId: playing.seatOf(guest).id }));
  await must(setNextGame(invitee, { token: playing.invite, on: true }));
  await advanceClock(4 * DAY);
  const [paused, over, choosing] = [await started(), await started(), await started({ dice: 2, choice: "pick-one" })];
  await must(pauseGame(host, paused));
  await must(cancelGame(host, over));
  const finished = await started();
  await must(finishNow(host, finished));
  const { replay } = await must(setLink(host, { gameId: over.gameId, kind: "replay", on: true }));
  const nudging = await started({ nudges: 1 });
  const asking = await started({ ask: "roll" }, "sums-1-10");
  for (const { gameId } of [choosing, nudging, asking]) {
    for (const [seat, person] of seated.entries()) await must(rollSeat(person, { gameId, seat, n: 0 }));
  }

  await must(requestFriend(other, { username: String(player.username) }));
  const email = "other@example.org";
  await db().update(users).set({ email, emailConfirmed: true }).where(eq(users.id, other.id));

  const board = await must(saveBoard(host, { name: "Mine", board: { size: 30, jumps: [] } }));
  const { shareToken } = await must(shareBoard(host, { ...board, shared: true }));

  const cards = [{ prompt: "le chat", right: ["the cat"], wrong: [] }];
  const deck = await must(saveDeck(host, { name: "Mine", cards, ignoreAccents: false }));

  return {
    devices: await buildDevices(other, playing.gameId),
    circle: await buildCircle(host, [guest, player]),
    school: await buildSchool(host, [guest, player]),
    deck: { ...deck, ...(await must(shareDeck(host, { ...deck, shared: true }))) },
    site: await buildSite(host, other, playing.gameId),
    board: { ...board, shareToken: String(shareToken) },
    mail: { confirm: await issueMailToken(other.id, "confirm-email", email), unsubscribe: unsubscribeToken(other.id) },
    callers: [
      { role: "signed-out" },
      { role: "watcher" },
      await signedIn("outsider", outsider),
      await signedIn("guest", guest),
      await signedIn("player", player),
      await signedIn("host", host),
    ] satisfies Caller[] as Caller[],
    people: { host, guest, other, invitee, claimant },
    games: {
      inviting: await lobby({ invite: [String(invitee.username)] }),
      ready: await lobby(),
      playing,
      choosing,
      nudging,
      asking,
      paused,
      over,
      finished,
    },
    replay: String(replay),
    friendLink: (await must(ownFriendLink(other, {}))).token,
    nextGameRequest: (await nextGameNotices(host))[0].id,
    recovery: {
      code: await must(makeRecoveryCode(other, { password: PASSWORD })),
      link: await issueMailToken(other.id, "recover", email),
    },
  };
}

export type World = Awaited<ReturnType<typeof buildWorld>>;
