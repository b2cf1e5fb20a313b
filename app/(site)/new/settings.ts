import type { NamedBoard } from "@/lib/boards/gallery";
import type { Game } from "@/lib/contracts/game";
import type { NewGameInput } from "@/lib/contracts/game-inputs";
import { HOUR } from "@/lib/contracts/limits";
import { type Board, labelOn } from "@/lib/engine/board";
import { type Pace, type Timing, timingFor } from "@/lib/engine/pace";
import { presetBoards } from "@/lib/engine/presets";
import type { Rules } from "@/lib/engine/rules";
import { type HouseRules, rulesOf } from "./house-rules";

export type BoardChoices = { gallery: readonly NamedBoard[]; mine: NamedBoard[]; chosen: NamedBoard | null };

/** What the host chooses besides the players, for a new game or in its lobby. */
export type Settings = {
  name: string;
  board: Board;
  /** A rule set brings its own board only to a host who hasn't picked one. */
  boardPicked: boolean;
  houseRules: HouseRules;
  /** What questions come from, as `findDeck` takes it. Without one, `ask` and `accuracy` mean nothing. */
  deck: string | null;
  ask: Exclude<Rules["ask"], "never">;
  /** The share of right answers that the estimate supposes. */
  accuracy: number;
  pace: Pace;
  /** Set when the host has chosen the details, which then stop following the number of players. */
  ownTiming: Timing | null;
};

export type SettingsProps = { settings: Settings; onChange: (change: Partial<Settings>) => void };

export const accuracies = [0.9, 0.8, 0.7, 0.5];
const USUAL_ACCURACY = 0.8;

export function sameBoard(one: Board, other: Board): boolean {
  const ends = new Map(one.jumps.map(({ from, to }) => [from, to]));
  const sameJumps = ends.size === other.jumps.length && other.jumps.every(({ from, to }) => ends.get(from) === to);
  const sameLabels =
    (one.labels ?? []).length === (other.labels ?? []).length &&
    (one.labels ?? []).every(({ square, text }) => labelOn(other, square) === text);
  return one.size === other.size && sameJumps && sameLabels && one.palette === other.palette;
}

/** A board brings the rules that it was made for, the usual ones included. */
export function onBoard({ board, rules }: NamedBoard): Partial<Settings> {
  return { board, boardPicked: true, ...(rules !== undefined && { houseRules: rulesOf({ rules }) }) };
}

export function usualSettings(): Settings {
  return {
    name: "",
    board: presetBoards.classic,
    boardPicked: false,
    houseRules: rulesOf(),
    deck: null,
    ask: "jumps",
    accuracy: USUAL_ACCURACY,
    pace: "together",
    ownTiming: null,
  };
}

export function settingsOf({
  name,
  board,
  rules,
  pace,
  turnLimit,
  deck = null,
}: Pick<Game, "name" | "board" | "rules" | "pace" | "turnLimit"> & { deck?: string | null }): Settings {
  const { order, turnsPerRound, ...houseRules } = rules;
  return {
    name: name ?? "",
    board,
    boardPicked: !Object.values(presetBoards).some((preset) => sameBoard(preset, board)),
    houseRules: { ...houseRules, ask: "never" },
    deck,
    ask: rules.ask === "roll" ? "roll" : "jumps",
    accuracy: USUAL_ACCURACY,
    pace: pace ?? ((turnLimit ?? 0) >= HOUR ? "days" : "together"),
    ownTiming: pace ? null : { order, turnsPerRound, turnLimit },
  };
}

export function timingOf({ ownTiming, pace, houseRules, deck, ask }: Settings, players: number): Timing {
  const timing = ownTiming ?? timingFor(pace, players, { ...houseRules, ask: deck ? ask : "never" });
  return houseRules.collision === "bump" ? { ...timing, order: "turns", turnsPerRound: 1 } : timing;
}

/** As the server takes them. */
export function inputOf(
  settings: Settings,
  players: number,
): Pick<NewGameInput, "name" | "deck" | "pace" | "turnLimit"> & { board: Board; rules: Rules } {
  const { name, board, houseRules, deck, ask, pace, ownTiming } = settings;
  const { turnLimit, ...order } = timingOf(settings, players);
  return {
    name: name.trim() || null,
    board,
    deck,
    rules: { ...houseRules, ...order, ask: deck ? ask : "never" },
    ...(ownTiming ? { turnLimit } : { pace }),
  };
}
