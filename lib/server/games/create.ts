import { randomBytes, randomUUID } from "node:crypto";
import { db } from "@/db/client";
import { readClock } from "@/db/clock";
import type { GameUpdate } from "@/lib/contracts/game";
import type { NewGameInput } from "@/lib/contracts/game-inputs";
import { limits } from "@/lib/contracts/limits";
import { ok, type Result } from "@/lib/contracts/result";
import { commitTo } from "@/lib/dice/commit";
import { parseSetup } from "@/lib/engine/setup";
import { friendlyOrigin } from "@/lib/games/origin";
import { ifOverQuota } from "@/lib/server/accounts/quota";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { checkLimit } from "@/lib/server/limits/check-limit";
import { checkPlayable } from "@/lib/server/odds/playable";
import { giveDeck } from "@/lib/server/questions/asking";
import { copyDeck } from "@/lib/server/questions/copies";
import { announce } from "./announce";
import { findInvitees } from "./invitees";
import { insertLink } from "./links";
import { loadMembers } from "./load";
import { insertGame } from "./save";
import { arrangeSeats, seatBot, seatLocalPlayer, seatPlayer, tooManyPlayers } from "./seating";
import { type Draft, type GameRow, type Member, makeDraft } from "./stored-game";
import { keepTime } from "./timekeeping";

type LobbySettings = Pick<GameRow, "board" | "rules" | "hostId" | "pace" | "turnLimit" | "chatOn" | "rematchOf"> &
  Partial<Pick<GameRow, "name">>;

/** An empty lobby with a new seed and an invite link. */
export function draftLobby(settings: LobbySettings, people: Member[], now: Date): Draft {
  const seed = randomBytes(32).toString("hex");
  const game: GameRow = {
    name: null,
    ...friendlyOrigin,
    ...settings,
    id: randomUUID(),
    status: "lobby",
    version: 1,
    deckId: null,
    commitment: commitTo(seed),
    turn: 0,
    round: 1,
    lastSeq: 0,
    pausedAt: null,
    pausedBy: null,
    chatRevision: 0,
    endsAt: null,
    cutShortBy: null,
    latecomers: false,
    declined: [],
    shownAt: null,
    dueAt: null,
    rematchId: null,
    rematchBy: null,
    ordinal: 0,
    createdAt: now,
    startedAt: null,
    endedAt: null,
  };
  const draft = makeDraft({ game, seats: [], seed, people, now });
  draft.writes.push((tx) => insertLink(tx, game.id, "invite"));
  arrangeSeats(draft);
  return draft;
}

export async function createGame(viewer: Viewer, input: NewGameInput): Promise<Result<GameUpdate>> {
  const { bots = 0, localPlayers = [], hostPlays = true, pace = null, turnLimit = null } = input;
  const allowed = (await ifOverQuota(viewer)) ?? (await checkLimit("create-game", viewer.id));
  if (!allowed.ok) return allowed;
  const setup = parseSetup(input);
  if (!setup.ok) return setup;
  const invitees = await findInvitees(viewer, input);
  if (!invitees.ok) return invitees;
  const players = Number(hostPlays) + localPlayers.length + invitees.value.length + bots;
  if (players > limits.players.max) return tooManyPlayers();
  const playable = await checkPlayable(setup.value, Math.max(players, 1));
  if (!playable.ok) return playable;
  const deck = await copyDeck(viewer, setup.value.rules, input.deck);
  if (!deck.ok) return deck;

  const people = await loadMembers([viewer.id, ...invitees.value.map(({ id }) => id)]);
  const settings = {
    ...setup.value,
    name: input.name ?? null,
    hostId: viewer.id,
    pace,
    turnLimit,
    chatOn: null,
    rematchOf: null,
  };
  const draft = draftLobby(settings, people, await readClock());
  giveDeck(draft, deck.value);
  const untimely = keepTime(draft, input);
  if (untimely) return untimely;
  if (hostPlays) seatPlayer(draft, viewer, true);
  for (const name of localPlayers) seatLocalPlayer(draft, viewer.id, name);
  for (const invitee of invitees.value) seatPlayer(draft, invitee, false);
  for (let added = 0; added < bots; added++) seatBot(draft, input.botLevel);
  await db().transaction((tx) => insertGame(tx, draft));
  return ok(announce(draft));
}
