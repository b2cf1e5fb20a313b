import type { Move } from "@/lib/contracts/game";
import type { MoveEvent } from "@/lib/engine/events";
import { countOf } from "./describe-board";

export type ToldMove = Pick<Move, "seat" | "dice" | "chosen" | "to" | "events"> & { auto?: boolean };

/** A game's `Seat` fits. */
export type Named = { name: string; kind?: string };

/** Text, or a player's name. Names are kept apart so that a page can isolate their writing direction. */
export type Phrase = string | { name: string };

function listOf(items: readonly (string | number)[]): string {
  return items.length > 1 ? `${items.slice(0, -1).join(", ")} and ${items.at(-1)}` : items.join("");
}

function deedsOf({ to, events }: ToldMove, you: boolean): string[] {
  const has = (type: MoveEvent["type"]): boolean => events.some((event) => event.type === type);
  const jumps = events.filter(({ type }) => type === "climbed" || type === "slid");
  const told = jumps.map(({ type }) => (type === "climbed" ? "climbed a ladder" : "slid down a snake"));
  const is = you ? "are" : "is";
  const end = has("finished") ? "reached the finish" : to === 0 ? `${is} at the start` : `${is} on square ${to}`;
  if (has("restarted")) return ["went back to the start"];
  if (!has("stepped")) return [to === 0 ? `${is} still at the start` : `${is} still on square ${to}`];
  return [
    ...(has("bounced") ? ["bounced back"] : []),
    ...(told.length > 2 ? [`took ${told.length} jumps`] : told),
    end,
  ];
}

function remarkOn(event: MoveEvent, who: Phrase, you: boolean, nameOf: (seat: number) => Phrase): Phrase[] {
  const s = you ? "" : "s";
  switch (event.type) {
    case "overshot":
      return [" ", who, ` need${s} exactly ${event.needed}.`];
    case "waited":
      return [" ", who, ` need${s} a ${event.needs.join(" or a ")} to start.`];
    case "voided":
      return [" The third in a row doesn't count."];
    case "restarted":
      return [" That was the third in a row."];
    case "bumped":
      return [" ", nameOf(event.seat), " went back to the start."];
    case "finished":
      return [` That took ${countOf(event.turns, "turn")}!`];
    case "again":
      return [" ", who, ` roll${s} again.`];
    default:
      return [];
  }
}

/** `me` is the seat to call "You", if any. */
export function movePhrases(move: ToldMove, seats: readonly Named[], me?: number): Phrase[] {
  const nameOf = (seat: number): Phrase => (seat === me ? "You" : { name: seats[seat]?.name ?? "Someone" });
  const [who, you] = [nameOf(move.seat), move.seat === me];
  // A bot's rolls are all automatic, which goes without saying.
  const automatic = move.auto && seats[move.seat]?.kind !== "bot" ? " automatically" : "";
  const picked = move.chosen === undefined ? [] : [`picked ${move.dice[move.chosen]}`];
  const rolled = `rolled ${move.dice.join(picked.length > 0 ? " and " : " + ")}${automatic}`;
  const remarks = move.events.flatMap((event) => remarkOn(event, who, you, nameOf));
  return [who, ` ${listOf([rolled, ...picked, ...deedsOf(move, you)])}.`, ...remarks];
}

/** "Ada rolled 4, climbed a ladder and is on square 38." As plain text, for announcements and labels. */
export function describeMove(move: ToldMove, seats: readonly Named[], me?: number): string {
  return movePhrases(move, seats, me)
    .map((phrase) => (typeof phrase === "string" ? phrase : phrase.name))
    .join("");
}
