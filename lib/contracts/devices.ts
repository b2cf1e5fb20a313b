// Free of zod, as the game page uses it.

import { DAY, MINUTE } from "./limits";

/** Tells a person's open pages that their notices or their devices have changed. */
export const NOTICES_SUBJECT = "notices";

export const DEVICE_LINK_SECONDS = 10 * MINUTE;

export const rejoinLimits = {
  /** Unanswered requests in one game or circle. */
  open: 5,
  /** How long a request waits for an answer, and an answer for its asker. */
  seconds: 7 * DAY,
  /** How long a guest has to turn up when an ordinary member approves. A circle's owner has longer. */
  wait: { guest: DAY, owner: 10 * DAY },
} as const;

/** Eight characters, where a game's or a class's code has seven. */
export function isDeviceCode(typed: string): boolean {
  return /^[a-z0-9]{8}$/i.test(typed.normalize("NFKC").replace(/[\s-]/g, ""));
}

export type NewDeviceNotice = { kind: "new-device"; id: string; label: string };

export type RejoinNotice = {
  kind: "rejoin";
  id: string;
  name: string;
  room: { kind: "game" | "circle"; name: string | null };
  /** Who the asker could be, the likeliest first, and how many days an approval would wait for each. */
  guests: { id: string; name: string; waitDays: number }[];
};

/** For a host: a latecomer has asked to be in the rematch. */
export type NextGameNotice = { kind: "next-game"; id: string; name: string };

/** Something that waits for a person's answer, on whichever page they are. */
export type PersonalNotice = NewDeviceNotice | RejoinNotice | NextGameNotice;

export type RejoinStatus = { id: string } & (
  | { state: "open" | "refused" | "still-here" | "ready" }
  | { state: "waiting"; readyAt: string }
);
