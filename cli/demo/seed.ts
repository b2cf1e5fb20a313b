import type { Game } from "@/lib/contracts/game";
import type { NewGameInput } from "@/lib/contracts/game-inputs";
import type { Result } from "@/lib/contracts/result";
import { seatAt } from "@/lib/engine/state";
import type { SignedIn } from "@/lib/server/accounts/sessions";
import { signUp } from "@/lib/server/accounts/sign-up";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { postMessage } from "@/lib/server/chat/messages";
import { acceptFriend, requestFriend } from "@/lib/server/friends/friendships";
import { createGame } from "@/lib/server/games/create";
import { joinGame } from "@/lib/server/games/invitations";
import { rollSeat } from "@/lib/server/games/rolls";
import { markSeen } from "@/lib/server/games/seen";
import { startGame } from "@/lib/server/games/start";
import { inEnglish } from "@/lib/server/i18n/translator";

export type Demo = { people: SignedIn[]; gameId: string };

type Players = [host: Viewer, ...guests: Viewer[]];

async function must<Value>(pending: Promise<Result<Value>>): Promise<Value> {
  const result = await pending;
  if (!result.ok) throw new Error(`The demo could not be set up: ${inEnglish(result.error)}`);
  return result.value;
}

async function invite([host, ...guests]: Players, options: NewGameInput): Promise<Game> {
  return (await must(createGame(host, { ...options, invite: guests.map(({ name }) => name) }))).game;
}

/** Real rolls through the real use cases, so that the demo's replays verify like any others. */
async function play(players: Players, options: NewGameInput, rolls = Number.POSITIVE_INFINITY): Promise<Game> {
  const [host, ...guests] = players;
  const gameId = (await invite(players, options)).id;
  for (const guest of guests) await must(joinGame(guest, { gameId }));
  let { game } = await must(startGame(host, { gameId }));
  for (let made = 0; made < rolls && game.status === "playing"; made++) {
    const { seat, rolls: n, userId } = seatAt(game.seats, seatAt(game.toMove, 0));
    ({ game } = await must(rollSeat(players.find(({ id }) => id === userId) ?? host, { gameId, seat, n })));
  }
  for (const player of players) await must(markSeen(player, { gameId, seq: game.lastSeq }));
  return game;
}

export async function seedDemo(password: string): Promise<Demo> {
  const account = (username: string): Promise<SignedIn> =>
    must(signUp({ kind: "browser", label: "Demo", address: "demo" }, { username, password }));
  const people = await Promise.all([account("Ada"), account("Ben"), account("Cleo")]);
  const [{ viewer: ada }, { viewer: ben }, { viewer: cleo }] = people;
  for (const friend of [ben, cleo]) {
    await must(requestFriend(ada, { username: friend.name }));
    await must(acceptFriend(friend, { userId: ada.id }));
  }

  await play([ada, ben], { rules: { finish: "bounce" } });
  await play([cleo, ada, ben], {});
  await play([ben, ada, cleo], { pace: "days" }, 12);
  await play([ada], { localPlayers: ["Grandpa"] }, 6);
  await invite([cleo, ada, ben], { bots: 1 });
  const { id: gameId } = await play([ada, ben], {}, 6);
  await must(postMessage(ben, { gameId, text: "Your roll, Ada!" }));
  return { people, gameId };
}
