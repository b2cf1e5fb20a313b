import type { Messages } from "next-intl";
import { HOUR, MINUTE } from "@/lib/contracts/limits";

/** Names the sentence that says what there were too many of. */
export type Counted = keyof Messages["limitFailures"]["tooMany"];

type Allowance = { count: number; seconds: number; what: Counted };

/** Limits by address leave room for a few classes behind one school router. */
export const allowances = {
  "sign-up": { count: 120, seconds: 10 * MINUTE, what: "newPlayersFromThisNetwork" },
  "guess-from-address": { count: 100, seconds: 5 * MINUTE, what: "wrongTriesFromThisNetwork" },
  "guess-at-account-from-address": { count: 10, seconds: 5 * MINUTE, what: "wrongTries" },
  // Above what one address may use, so that one stranger can't keep the owner out.
  "guess-at-account": { count: 30, seconds: 5 * MINUTE, what: "triesForThisAccount" },
  "begin-sign-in": { count: 600, seconds: 10 * MINUTE, what: "requestsFromThisNetwork" },
  "confirm-password": { count: 10, seconds: 5 * MINUTE, what: "tries" },
  "recovery-request": { count: 20, seconds: HOUR, what: "requestsFromThisNetwork" },
  "friend-request": { count: 60, seconds: HOUR, what: "friendRequests" },
  block: { count: 100, seconds: HOUR, what: "blocks" },
  "profile-change": { count: 30, seconds: 10 * MINUTE, what: "changes" },
  "data-download": { count: 10, seconds: HOUR, what: "downloads" },
  invite: { count: 200, seconds: HOUR, what: "invitations" },
  "create-game": { count: 60, seconds: 10 * MINUTE, what: "newGames" },
  // With 1,000 codes in use, one address hits one in about a year.
  "code-guess": { count: 200, seconds: 30 * MINUTE, what: "wrongTriesFromThisNetwork" },
  "device-link": { count: 20, seconds: 10 * MINUTE, what: "requests" },
  "device-code": { count: 20, seconds: 10 * MINUTE, what: "wrongTriesFromThisNetwork" },
  "rejoin-from-address": { count: 30, seconds: HOUR, what: "requestsFromThisNetwork" },
  rejoin: { count: 20, seconds: HOUR, what: "requests" },
  "tap-name": { count: 2000, seconds: 10 * MINUTE, what: "tries" },
  "class-change": { count: 600, seconds: 10 * MINUTE, what: "changes" },
  "start-lesson": { count: 20, seconds: 10 * MINUTE, what: "newGames" },
  "read-lesson": { count: 300, seconds: MINUTE, what: "requests" },
  "circle-change": { count: 120, seconds: 10 * MINUTE, what: "changes" },
  "read-circle": { count: 600, seconds: MINUTE, what: "requests" },
  chat: { count: 30, seconds: MINUTE, what: "messages" },
  mail: { count: 5, seconds: HOUR, what: "emails" },
  owner: { count: 60, seconds: MINUTE, what: "requests" },
  "test-mail": { count: 20, seconds: HOUR, what: "emails" },
  report: { count: 20, seconds: HOUR, what: "requests" },
  "test-post": { count: 10, seconds: 10 * MINUTE, what: "requests" },
  costly: { count: 120, seconds: MINUTE, what: "requests" },
} as const satisfies Record<string, Allowance>;

export type LimitName = keyof typeof allowances;
