import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import type { RollInput } from "@/lib/contracts/game-inputs";
import { fail, mapResult, ok, type Result } from "@/lib/contracts/result";
import { type Bots, botsFor } from "@/lib/device/bots";
import { type DeviceGame, type Opening, openGame, play, playBots, resign, restoreGame } from "@/lib/device/device-game";
import type { Action } from "@/lib/engine/apply";
import { DEVICE_GAMES_KEY, readStored, writeStored } from "./stored";

// The games of "Pass and play". Each step is stored before it is shown, so a reload or a second tab finds it.

/** No more can start until a player finishes or deletes one. */
export const MOST_UNFINISHED = 20;
const FINISHED_KEPT = 6;

export type Plan = Pick<Opening, "board" | "rules" | "players">;

type Kept = Pick<DeviceGame, "opening" | "deeds">;

/** This tab's own games, which also carry it through when the browser refuses storage. */
const inMemory = new Map<string, DeviceGame>();
const unsaved = new Set<string>();
const botsByGame = new Map<string, Bots>();

function stored(): Kept[] {
  const kept = readStored("localStorage", DEVICE_GAMES_KEY);
  return Array.isArray(kept) ? kept : [];
}

function keep(game: DeviceGame): DeviceGame {
  const { opening, deeds } = game;
  inMemory.set(opening.id, game);
  const others = stored().filter((other) => other.opening.id !== opening.id);
  if (writeStored("localStorage", DEVICE_GAMES_KEY, [{ opening, deeds }, ...others])) unsaved.delete(opening.id);
  else unsaved.add(opening.id);
  return game;
}

export function deleteDeviceGame(id: string): void {
  inMemory.delete(id);
  unsaved.delete(id);
  botsByGame.delete(id);
  writeStored(
    "localStorage",
    DEVICE_GAMES_KEY,
    stored().filter(({ opening }) => opening.id !== id),
  );
}

/** The browser refused to store the game's latest step, so it would be lost with this tab. */
export function isUnsaved(id: string): boolean {
  return unsaved.has(id);
}

let lasting: Promise<boolean> | undefined;

/** Asks the browser, once a visit, not to clear the games by itself. Plain HTTP has no way to ask. */
export function askForLastingStorage(): Promise<boolean> {
  lasting ??= navigator.storage?.persist().catch(() => false) ?? Promise.resolve(false);
  return lasting;
}

/** The game as far as any tab has played it. */
export function findDeviceGame(id: string): DeviceGame | null {
  const own = inMemory.get(id) ?? null;
  const kept = stored().find(({ opening }) => opening.id === id);
  return kept && kept.deeds.length > (own?.deeds.length ?? -1) ? restoreGame(kept) : own;
}

/** The one played last comes first. */
export function deviceGames(): DeviceGame[] {
  const ids = new Set([...[...unsaved].reverse(), ...stored().map(({ opening }) => opening.id)]);
  return [...ids].flatMap((id) => findDeviceGame(id) ?? []);
}

export function isUnfinished({ state }: DeviceGame): boolean {
  return state.status === "playing";
}

function withBotsTurns(game: DeviceGame): Result<DeviceGame> {
  const { id, board, rules, players } = game.opening;
  const known = botsByGame.get(id);
  const bots = known ? ok(known) : botsFor({ board, rules }, players.length, (n) => Math.floor(Math.random() * n));
  if (bots.ok) botsByGame.set(id, bots.value);
  return mapResult(bots, (choosers) => keep(playBots(game, choosers, new Date().toISOString())));
}

/** Plain HTTP has no `crypto.randomUUID`. */
function newId(): string {
  return bytesToHex(randomBytes(15)).replace(/(.{8})(.{4})(.{3})(.{3})/, "$1-$2-4$3-8$4-");
}

/** Only finished games make room by themselves. */
export function startDeviceGame({ board, rules, players }: Plan): Result<DeviceGame> {
  const earlier = deviceGames();
  if (earlier.filter(isUnfinished).length >= MOST_UNFINISHED)
    return fail("wrong_moment", "play.full", { values: { count: MOST_UNFINISHED } });
  const finished = earlier.filter((game) => !isUnfinished(game));
  for (const { opening } of finished.slice(FINISHED_KEPT)) deleteDeviceGame(opening.id);
  const seed = bytesToHex(randomBytes(32));
  return withBotsTurns(openGame({ id: newId(), seed, board, rules, players, startedAt: new Date().toISOString() }));
}

/** `n` is the roll that the screen showed as next, which another tab may have made since. */
export function actOnDevice({ gameId, seat, n }: RollInput, action: Action): Result<DeviceGame> {
  const game = findDeviceGame(gameId);
  if (!game || game.state.seats[seat]?.rolls !== n) return fail("stale_roll", "play.movedOn");
  const played = play(game, { seat, action, at: new Date().toISOString() });
  return played.ok ? withBotsTurns(played.value) : played;
}

/** With no seat, every person leaves. */
export function resignOnDevice(gameId: string, seat?: number): Result<DeviceGame> {
  const game = findDeviceGame(gameId);
  if (!game) return fail("not_found", "play.gone");
  const people = game.state.seats.flatMap(({ bot }, index) => (bot ? [] : [index]));
  return withBotsTurns(resign(game, seat === undefined ? people : [seat], new Date().toISOString()));
}
