import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test, vi } from "vitest";
import { temporaryFolder } from "@/test/processes/server";
import { verify } from "./verify";

// Three players with pick-one, of whom one resigns.
const original = readFileSync("test/fixtures/0.1.0/game.json", "utf8");
const folder = temporaryFolder();
afterAll(folder.remove);

function verifying(text: string) {
  const path = join(folder.path, "game.json");
  writeFileSync(path, text);
  return () => verify(path);
}

test("a true file passes, with its result and what it can't prove", () => {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  verifying(original)();
  const said = log.mock.calls.join("\n");
  log.mockRestore();
  const { seats, winners, resignations } = JSON.parse(original);
  expect(said).toContain(`"${seats[winners[0]].name}" (seat ${winners[0]}) won.`);
  expect(said).toContain(`(seat ${resignations[0].seat}) resigned.`);
  expect(said).toContain("can't prove the players' names");
});

test.for([
  ["a die", (game) => (game.moves[4].dice[0] = (game.moves[4].dice[0] % 6) + 1), /Move 5 doesn't have the dice/],
  ["the seed", (game) => (game.fairness.seed = "0".repeat(64)), /seed is not the one/],
  ["where a move ends", (game) => (game.moves[2].to += 1), /Move 3 doesn't follow the rules/],
  ["the die that was chosen", (game) => (game.moves[0].chosen = 2), /Move 1 has a throw/],
  ["an event", (game) => (game.moves[2].events[0].to += 1), /Move 3 .* its events/],
  ["the events, by adding one", (game) => game.moves[3].events.push({ type: "again" }), /Move 4 .* its events/],
  ["the numbering", (game) => (game.moves[1].seq = 9), /Move 2 is missing/],
  ["a resignation", (game) => (game.resignations = []), /out of turn/],
  ["the winner", (game) => (game.winners = [game.resignations[0].seat]), /result is not where/],
  ["the outcome", (game) => (game.outcome = { kind: "called-off" }), /result is not where/],
  ["the end", (game) => game.moves.pop(), /result is not where/],
  ["the board", (game) => game.board.jumps.push({ from: 3, to: 9000 }), /Not verified/],
  ["the seed, to none", (game) => (game.fairness.seed = null), /until the game is over/],
  ["the version", (game) => (game.version = 2), /newer release/],
  ["a field's type", (game) => (game.moves[0].dice = "six"), /damaged at moves\.0\.dice/],
])("changing %s fails it", ([, change, message]) => {
  const game = JSON.parse(original);
  change(game);
  expect(verifying(JSON.stringify(game))).toThrow(message);
});

test.for(["", "null", "[]", '{"size":100}', original.slice(0, 200)])("other text is not an exported game", (text) => {
  expect(verifying(text)).toThrow(/is not an exported game/);
});
