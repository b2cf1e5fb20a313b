import type { DeckLabel } from "@/lib/contracts/questions";
import { windClock } from "@/lib/server/games/clock";
import { draftLobby } from "@/lib/server/games/create";
import { beginPlay } from "@/lib/server/games/play";
import { addSeat, type Newcomer, seatBot } from "@/lib/server/games/seating";
import { allowForShowing } from "@/lib/server/games/show-time";
import type { Draft, GameRow, Member } from "@/lib/server/games/stored-game";
import { giveDeck } from "@/lib/server/questions/asking";
import type { GroupMember, GroupRow } from "./stored-group";

export type GroupGameSettings = Pick<GameRow, "origin" | "board" | "rules" | "turnLimit"> &
  Partial<Pick<GameRow, "pace" | "chatOn" | "endsAt" | "lessonId" | "tableNumber" | "rematchOf">>;

export type GroupGame = {
  group: GroupRow;
  /** In seat order. */
  players: GroupMember[];
  /** A setup that has passed `checkPlayable`. */
  settings: GroupGameSettings;
  /** From `loadMembers`: the owner, and whoever rolls for a player. */
  people: Member[];
  now: Date;
  /** From `copyDeck`, or an earlier game's, when the rules ask questions. */
  deck?: DeckLabel | null;
  /** Seats a bot after the players. */
  withBot?: boolean;
};

export function newcomerFor({ id, name, named, userId, username, token }: GroupMember): Newcomer {
  const ownKind = username === null ? "guest" : "user";
  return { kind: named ? "local" : ownKind, name, userId, token, groupMemberId: id, joined: true };
}

/**
 * A game that is under way at once: being in the group stands for accepting. It has no invite link, since the group is
 * the way in. Store it with `insertGame`, and `announce` it after the commit.
 */
export function draftGroupGame({ group, players, settings, people, now, deck, withBot }: GroupGame): Draft {
  const lobby = { pace: null, rematchOf: null, ...settings, hostId: group.ownerId, chatOn: group.chatOn };
  const draft = draftLobby(lobby, people, now);
  Object.assign(draft.game, settings, { groupId: group.id });
  giveDeck(draft, deck);
  draft.writes = [];
  for (const player of players) addSeat(draft, newcomerFor(player));
  if (withBot) seatBot(draft);
  beginPlay(draft);
  allowForShowing(draft);
  windClock(draft);
  return draft;
}
