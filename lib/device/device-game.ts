import type { Move } from "@/lib/contracts/game";
import { ok, type Result } from "@/lib/contracts/result";
import type { TokenLook } from "@/lib/contracts/tokens";
import { rollDice } from "@/lib/dice/roll";
import { type Action, apply } from "@/lib/engine/apply";
import { seatsToMove } from "@/lib/engine/game";
import type { Setup } from "@/lib/engine/move";
import { isRacing } from "@/lib/engine/places";
import { type GameState, makeGame, makeSeat, seatAt } from "@/lib/engine/state";
import type { Bots } from "./bots";

// A game that one browser plays by itself, with the engine and the dice that the server uses.

/** A player with no name is called by a number, or by a bot's name, in whatever language the page is in. */
export type DevicePlayer = { name: string; token: TokenLook; botLevel: keyof Bots | null };

/** All that is settled before the first roll. */
export type Opening = Setup & { id: string; seed: string; players: DevicePlayer[]; startedAt: string };

export type Deed = { seat: number; action: Action; at: string };

/** `opening` and `deeds` are all that needs keeping: the rest follows from them. */
export type DeviceGame = {
  opening: Opening;
  deeds: Deed[];
  state: GameState;
  moves: Move[];
  resignations: { seat: number; afterSeq: number; at: string }[];
};

export function openGame(opening: Opening): DeviceGame {
  const seats = opening.players.map(({ botLevel }) => makeSeat(opening.rules, botLevel !== null));
  return { opening, deeds: [], state: makeGame(seats), moves: [], resignations: [] };
}

export function play(game: DeviceGame, deed: Deed): Result<DeviceGame> {
  const { opening, state, moves, resignations } = game;
  const { seat, action, at } = deed;
  const source = { seed: opening.seed, entropy: opening.players.map(() => "") };
  const applied = apply(opening, state, seat, action, (roller, n) => rollDice(source, opening.rules, roller, n));
  if (!applied.ok) return applied;
  const { move } = applied.value;
  const auto = seatAt(state.seats, seat).bot;
  return ok({
    opening,
    deeds: [...game.deeds, deed],
    state: applied.value.state,
    moves: move ? [...moves, { ...move, seq: moves.length + 1, auto, round: state.round, at }] : moves,
    resignations: action.kind === "resign" ? [...resignations, { seat, afterSeq: moves.length, at }] : resignations,
  });
}

/** Does nothing to a seat that is out of the race already, or once the game is over. */
export function resign(from: DeviceGame, seats: number[], at: string): DeviceGame {
  return seats.reduce((game, seat) => {
    if (game.state.status !== "playing" || !isRacing(game.opening, seatAt(game.state.seats, seat))) return game;
    const played = play(game, { seat, action: { kind: "resign" }, at });
    return played.ok ? played.value : game;
  }, from);
}

/** Plays a kept game again from its first roll. Null if the engine refuses any of it. */
export function restoreGame({ opening, deeds }: Pick<DeviceGame, "opening" | "deeds">): DeviceGame | null {
  let game = openGame(opening);
  for (const deed of deeds) {
    const played = play(game, deed);
    if (!played.ok) return null;
    game = played.value;
  }
  return game;
}

/** Plays the bots' turns, until a person is to move or the game is over. */
export function playBots(from: DeviceGame, choosers: Bots, at: string): DeviceGame {
  const { opening } = from;
  for (let game = from; ; ) {
    const { seats } = game.state;
    const seat = seatsToMove(opening, game.state).find((seat) => seatAt(seats, seat).bot);
    if (seat === undefined) return game;
    const bot = seatAt(seats, seat);
    // On some boards random picks never get home, so bots that are left to themselves all play well.
    const againstPeople = seats.some((other) => !other.bot && isRacing(opening, other));
    const choose = choosers[(againstPeople && seatAt(opening.players, seat).botLevel) || "hard"];
    const played = play(game, {
      seat,
      action: bot.waiting.kind === "roll" ? bot.waiting : choose(bot, bot.waiting),
      at,
    });
    if (!played.ok) throw new Error(`A bot's own move was refused: ${played.error.key}`);
    game = played.value;
  }
}
