import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import type { RollInput } from "@/lib/contracts/game-inputs";
import { fail, mapResult, ok, type Result } from "@/lib/contracts/result";
import { type Bots, botsFor } from "@/lib/device/bots";
import { type DeviceGame, type Opening, openGame, play, playBots, resign, restoreGame } from "@/lib/device/device-game";
import type { Action } from "@/lib/engine/apply";
import { readStored, writeStored } from "./stored";

// The games of "Play here". Each step is stored before it is shown, so a reload or a second tab finds it.

export const DEVICE_GAMES_KEY = "device-games:v1";
const GAMES_KEPT = 6;

export type Plan = Pick<Opening, "board" | "rules" | "players">;

type Kept = Pick<DeviceGame, "opening" | "deeds">;

/** This tab's own games, which also carry it through when the browser refuses storage. */
const inMemory = new Map<string, DeviceGame>();
const botsByGame = new Map<string, Bots>();

function stored(): Kept[] {
  const kept = readStored("localStorage", DEVICE_GAMES_KEY);
  return Array.isArray(kept) ? kept : [];
}

function keep(game: DeviceGame): DeviceGame {
  const { opening, deeds } = game;
  inMemory.set(opening.id, game);
  const others = stored().filter((other) => other.opening.id !== opening.id);
  writeStored("localStorage", DEVICE_GAMES_KEY, [{ opening, deeds }, ...others].slice(0, GAMES_KEPT));
  return game;
}

/** The game as far as any tab has played it. */
export function findDeviceGame(id: string): DeviceGame | null {
  const own = inMemory.get(id) ?? null;
  const kept = stored().find(({ opening }) => opening.id === id);
  return kept && kept.deeds.length > (own?.deeds.length ?? -1) ? restoreGame(kept) : own;
}

/** The one played last comes first. */
export function deviceGames(): DeviceGame[] {
  return stored().flatMap(({ opening }) => findDeviceGame(opening.id) ?? []);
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

export function startDeviceGame({ board, rules, players }: Plan): Result<DeviceGame> {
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
