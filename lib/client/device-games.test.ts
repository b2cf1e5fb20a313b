import { beforeEach, expect, test, vi } from "vitest";
import { nthToken } from "@/lib/contracts/tokens";
import { presetBoards } from "@/lib/engine/presets";
import { defaultRules } from "@/lib/engine/rules";
import { deleteDeviceGame, deviceGames, isUnsaved, resignOnDevice, startDeviceGame } from "./device-games";
import { clearStored } from "./stored";

/** As in a browser, what is stored is the object's own keys. */
class FakeStorage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, value) {
    this[key] = value;
  }
  removeItem(key) {
    delete this[key];
  }
}

beforeEach(() => {
  vi.stubGlobal("window", { localStorage: new FakeStorage(), sessionStorage: new FakeStorage() });
});

const players = [0, 1].map((n) => ({ name: "", token: nthToken(n), botLevel: null }));
const plan = { board: presetBoards.classic, rules: defaultRules, players };
const start = () => startDeviceGame(plan).value.opening.id;
const listed = () => deviceGames().map(({ opening }) => opening.id);

test("finished games make room, and an unfinished one never does", () => {
  const unfinished = start();
  const finished = Array.from({ length: 9 }, () => resignOnDevice(start()).value.opening.id);
  const more = Array.from({ length: 19 }, start);
  const kept = [unfinished, ...finished.slice(-6), ...more].reverse();
  expect(listed()).toEqual(kept);
  expect(startDeviceGame(plan).error.key).toBe("play.full");
  expect(listed()).toEqual(kept);
  deleteDeviceGame(unfinished);
  expect(startDeviceGame(plan).ok).toBe(true);
});

test("signing out leaves the device's games, and nothing else", () => {
  start();
  window.localStorage.setItem("chat-read:v1:1", "4");
  clearStored();
  expect(Object.keys(window.localStorage)).toEqual(["device-games:v1"]);
});

test("a game that the browser won't store is said to be unsaved, and stays on the list", () => {
  const saved = start();
  vi.spyOn(FakeStorage.prototype, "setItem").mockImplementationOnce(() => {
    throw new Error("Full");
  });
  const refused = start();
  expect([listed(), isUnsaved(refused), isUnsaved(saved)]).toEqual([[refused, saved], true, false]);
  resignOnDevice(refused);
  expect(isUnsaved(refused)).toBe(false);
});

test("a game as release 0.1 stored it opens where it was left", () => {
  window.localStorage.setItem(
    "device-games:v1",
    JSON.stringify([
      {
        opening: {
          id: "3f0c7a52-8d1e-4b6a-8c2f-5a7e1d9b4c60",
          seed: "5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e",
          board: { size: 30, jumps: [{ from: 3, to: 22 }] },
          rules: {
            dice: 1,
            faces: 6,
            start: 0,
            finish: "stay",
            again: "never",
            thirdAgain: "allow",
            entry: "any",
            collision: "share",
            chains: false,
            choice: "none",
            ending: "first",
            order: "turns",
            turnsPerRound: 1,
            ask: "never",
            nudges: 0,
            charms: 0,
          },
          players: [
            { name: "Sam", token: { colour: "red", shape: "circle" }, botLevel: null },
            { name: "Sam", token: { colour: "blue", shape: "square" }, botLevel: null },
          ],
          startedAt: "2026-11-01T10:00:00.000Z",
        },
        deeds: [
          { seat: 0, action: { kind: "roll" }, at: "2026-11-01T10:00:00.000Z" },
          { seat: 1, action: { kind: "roll" }, at: "2026-11-01T10:00:00.000Z" },
          { seat: 0, action: { kind: "roll" }, at: "2026-11-01T10:00:00.000Z" },
        ],
      },
    ]),
  );
  expect(deviceGames().map(({ state }) => state.seats.map(({ position }) => position))).toEqual([[22, 4]]);
});
