import { describe, expect, test } from "vitest";
import { gameFileSchema } from "@/lib/contracts/game-file";
import { nthToken } from "@/lib/contracts/tokens";
import { rollDice } from "@/lib/dice/roll";
import { actionsFor } from "@/lib/engine/apply";
import { seatsToMove } from "@/lib/engine/game";
import { makeBoard, presetBoards, ruleSets } from "@/lib/engine/presets";
import { defaultRules } from "@/lib/engine/rules";
import { seededRandom } from "@/lib/odds/random";
import { botsFor } from "./bots";
import { openGame, play, playBots, restoreGame } from "./device-game";
import { fileOf, updateOf } from "./view";

const at = "2026-01-01T00:00:00.000Z";
const seed = "5e".repeat(32);

function openingWith(rules: object) {
  return {
    id: "3f0c7a52-8d1e-4b6a-9c2f-5a7e1d9b4c60",
    seed,
    board: presetBoards.classic,
    rules: { ...defaultRules, ...rules },
    players: (["easy", null, "hard", null] as const).map((botLevel, n) => ({ name: "", token: nthToken(n), botLevel })),
    startedAt: at,
  };
}

describe.each(ruleSets)("under the rules $id", ({ rules }) => {
  test("people who take any action on offer finish a game against bots, and it is kept whole", () => {
    const opening = openingWith({ ...rules, ending: "places" });
    const random = seededRandom(1);
    const bots = botsFor(opening, 4, random).value;
    let game = playBots(openGame(opening), bots, at);
    while (game.state.status === "playing") {
      const [seat] = seatsToMove(opening, game.state);
      expect(opening.players[seat].botLevel).toBeNull();
      expect(updateOf(game).game.fairness.seed).toBeNull();
      const actions = actionsFor(opening, game.state, seat);
      game = playBots(play(game, { seat, action: actions[random(actions.length)], at }).value, bots, at);
    }

    expect(restoreGame(JSON.parse(JSON.stringify({ opening, deeds: game.deeds })))).toEqual(game);
    const file = gameFileSchema.parse(fileOf(game));
    expect(file.seats.map(({ place }) => place).sort()).toEqual([1, 2, 3, 4]);
    expect(file.moves[0].dice).toEqual(rollDice(file.fairness, opening.rules, 0, 0));
  });
});

test("a roll out of turn is refused, and a kept game that holds one isn't opened", () => {
  const opening = openingWith({});
  const deed = { seat: 1, action: { kind: "roll" }, at };
  expect(play(openGame(opening), deed).error.code).toBe("not_your_turn");
  expect(restoreGame({ opening, deeds: [deed] })).toBeNull();
});

test("a game that can't be finished isn't started", () => {
  const board = makeBoard(20, { 10: 2, 11: 2, 12: 2, 13: 2, 14: 2, 15: 2 });
  expect(botsFor({ board, rules: defaultRules }, 2, seededRandom(1)).error.code).toBe("board_unfinishable");
});
