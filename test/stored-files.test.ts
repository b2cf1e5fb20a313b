// What a release left outside its database: in a browser, and in a download.
import { readFileSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { actOnDevice, deviceGames } from "@/lib/client/device-games";
import { readDeck } from "@/lib/decks/read-deck";
import { updateOf } from "@/lib/device/view";

const read = (name: string) => readFileSync(`test/fixtures/0.1.0-groups/${name}`, "utf8");

test("the games that Pass and play kept open as they were left, and play on", () => {
  const kept = new Map<string, string>(Object.entries(JSON.parse(read("browser.json"))));
  const localStorage = {
    getItem: (key: string) => kept.get(key) ?? null,
    setItem: (key: string, value: string) => kept.set(key, value),
    removeItem: (key: string) => kept.delete(key),
  };
  vi.stubGlobal("window", { localStorage });
  onTestFinished(() => void vi.unstubAllGlobals());

  const games = deviceGames().map(updateOf);
  expect(games).toMatchObject([
    {
      game: {
        status: "playing",
        toMove: [0],
        seats: [
          { name: "Mia", position: 6, waiting: { kind: "die", dice: [6, 4] } },
          { kind: "bot", position: 14 },
        ],
      },
      moves: [{ to: 6 }, { to: 14 }],
    },
    {
      game: { status: "finished", winners: [0], seats: [{ name: "Ada" }, { nudgesSpent: 1, charmsSpent: 1 }] },
      moves: [3, 4, 29, 10, 30].map((to) => ({ to })),
    },
  ]);

  actOnDevice({ gameId: games[0].game.id, seat: 0, n: 1 }, { kind: "die", die: 1 });
  expect(deviceGames().map(({ moves }) => moves[2])).toMatchObject([{ seat: 0, from: 6, to: 10 }, { to: 29 }]);
});

test("a deck's CSV imports as the cards that were saved", () => {
  const [{ cards }] = JSON.parse(read("account.json")).decks;
  expect(cards).toHaveLength(5);
  expect(readDeck(read("deck.csv"))).toMatchObject({ ok: true, value: { deck: { cards } } });
});
