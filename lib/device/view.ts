import type { Game, GameUpdate } from "@/lib/contracts/game";
import type { GameFile } from "@/lib/contracts/game-file";
import { commitTo } from "@/lib/dice/commit";
import { seatsToMove, turnsLeft } from "@/lib/engine/game";
import { winnersOf } from "@/lib/engine/places";
import { seatAt } from "@/lib/engine/state";
import { outcomeOf, resultFor } from "@/lib/games/outcome";
import type { DeviceGame } from "./device-game";

/** What only a server can add to a game: other people, a clock and a chat. */
const unconnected = {
  name: null,
  deck: null,
  host: null,
  invited: [],
  declined: [],
  claims: [],
  pace: null,
  turnLimit: null,
  paused: null,
  chat: { on: false, revision: 0 },
  rematch: null,
  rematchOf: null,
  arrivals: [],
  latecomers: false,
  endsAt: null,
  cutShort: null,
  origin: { kind: "friendly" },
  groupId: null,
  lesson: null,
} satisfies Partial<Game>;

/** The game as a server would send it, which is all that the game screen and the replay need. */
export function updateOf({ opening, deeds, state, moves, resignations }: DeviceGame): GameUpdate {
  const { id, board, rules, seed, players, startedAt } = opening;
  const endedAt = state.status === "playing" ? null : (deeds.at(-1)?.at ?? startedAt);
  const seats = players.map(({ name, token, botLevel }, seat): Game["seats"][number] => {
    const { bot, ...standing } = seatAt(state.seats, seat);
    return {
      ...standing,
      seat,
      id: `${id}-${seat}`,
      name,
      kind: bot ? "bot" : "local",
      userId: null,
      botLevel,
      token,
      turnsLeft: turnsLeft(opening, state, seat),
      question: null,
      away: false,
      waitingSince: null,
      deadline: null,
      nudgedAt: null,
    };
  });
  const outcome = outcomeOf({ status: state.status, board, rules }, seats);
  const game: Game = {
    ...unconnected,
    id,
    status: state.status,
    version: deeds.length + 1,
    board,
    rules,
    seats,
    toMove: seatsToMove(opening, state),
    winners: winnersOf(seats),
    outcome,
    fairness: { commitment: commitTo(seed), entropy: players.map(() => ""), seed: endedAt && seed },
    round: state.round,
    lastSeq: moves.length,
    resignations,
    score: seats.map(({ seat }) => Number(resultFor(outcome, seat) === "won")),
    createdAt: startedAt,
    startedAt,
    endedAt,
  };
  return { game, moves };
}

/** The game as an export, which `verify` can check like any other. */
export function fileOf(played: DeviceGame): GameFile {
  const { game, moves } = updateOf(played);
  const { id, status, board, rules, winners, outcome, fairness, resignations, turnLimit, startedAt, endedAt } = game;
  const seats = game.seats.map(({ seat, name, kind, token, position, rolls, place }) => ({
    seat,
    name,
    kind,
    token,
    position,
    rolls,
    place,
  }));
  const record = {
    id,
    status,
    board,
    rules,
    winners,
    outcome,
    fairness,
    resignations,
    turnLimit,
    startedAt,
    endedAt,
    seats,
    moves,
  };
  return { format: "snakes-and-ladders/game", version: 1, ...record };
}
