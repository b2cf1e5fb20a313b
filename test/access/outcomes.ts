import type { ErrorCode } from "@/lib/contracts/errors";
import type { Caller, World } from "./world";

type Outcome = "ok" | ErrorCode;

/** What a signed-out visitor, a watcher, an outsider, a guest, a player and the host get, in that order. */
export type Outcomes = readonly [Outcome, Outcome, Outcome, Outcome, Outcome, Outcome];

export const anyone: Outcomes = ["ok", "ok", "ok", "ok", "ok", "ok"];
export const signedIn: Outcomes = ["unauthorized", "unauthorized", "ok", "ok", "ok", "ok"];
export const accounts: Outcomes = ["unauthorized", "unauthorized", "ok", "forbidden", "ok", "ok"];
export const watchers: Outcomes = ["unauthorized", "ok", "not_found", "ok", "ok", "ok"];
export const members: Outcomes = ["unauthorized", "unauthorized", "not_found", "ok", "ok", "ok"];
export const hostOnly: Outcomes = ["unauthorized", "unauthorized", "not_found", "forbidden", "forbidden", "ok"];
export const signedInToNothing: Outcomes = [
  "unauthorized",
  "unauthorized",
  "not_found",
  "not_found",
  "not_found",
  "not_found",
];
export const nobody: Outcomes = ["not_found", "not_found", "not_found", "not_found", "not_found", "not_found"];

type Game = World["games"][keyof World["games"]];

/** An action gets `input`, and the id of `game`. A route or a page gets that id and `params` in its path. */
export type Attempt = { game?: Game; params?: Record<string, string>; input?: unknown };

export type Row = readonly [Outcomes, attempt?: (world: World, caller: Caller) => Attempt];

/** By door. A door with more than one rule has more than one row. */
export type Matrix = Record<string, Row | Row[]>;
