import type { Move } from "@/lib/contracts/game";
import type { MoveEvent } from "@/lib/engine/events";
import type { Areas } from "@/lib/i18n/areas";

export type ToldMove = Pick<Move, "seat" | "dice" | "chosen" | "to" | "events"> & { auto?: boolean };

/** A game's `Seat` fits. */
export type Named = { name: string; kind?: string };

/** A message of the area `moves`. An array of numbers is a choice: "1 or 6". */
export type Sentence = {
  key: Exclude<keyof Areas["moves"], "log">;
  values?: Record<string, string | number | number[]>;
};

/** The values of a message that speaks to the viewer, or else of a player by name. */
export type Who = { who: "you" | "other"; name: string };

export function whoIs(seat: number, seats: readonly Named[], me?: number): Who {
  return { who: seat === me ? "you" : "other", name: seats[seat]?.name ?? "" };
}

function wayOf(types: MoveEvent["type"][]): string {
  const [jump, ...more] = types.filter((type) => type === "climbed" || type === "slid");
  if (more.length > 0) return "chain";
  if (types.includes("bounced")) return jump ? { climbed: "bounceLadder", slid: "bounceSnake" }[jump] : "bounce";
  return jump ? { climbed: "ladder", slid: "snake" }[jump] : "plain";
}

function endOf(types: MoveEvent["type"][], square: number): string {
  if (types.includes("finished")) return "finish";
  if (types.includes("restarted")) return "start";
  if (types.includes("stepped")) return square === 0 ? "start" : "square";
  return square === 0 ? "waiting" : "still";
}

function remarksOn(event: MoveEvent, mover: Who, who: (seat: number) => Who): Sentence[] {
  switch (event.type) {
    case "overshot":
      return [{ key: "overshot", values: { ...mover, needed: event.needed } }];
    case "waited":
      return [{ key: "waited", values: { ...mover, needs: event.needs } }];
    case "voided":
      return [{ key: "voided" }];
    case "restarted":
      return [{ key: "restarted" }];
    case "nudged":
      return [{ key: event.by > 0 ? "nudgedForward" : "nudgedBack" }];
    case "answered":
      return [{ key: event.right ? "answeredRight" : "notAnsweredRight" }];
    case "charmed":
    case "escaped":
    case "missed":
      return [{ key: event.type }];
    case "bumped":
      return [{ key: "bumped", values: who(event.seat) }];
    case "finished":
      return [{ key: "finished", values: { turns: event.turns } }];
    case "again":
      return [{ key: "again", values: mover }];
    default:
      return [];
  }
}

/** What there is to say of a move, in no language yet. `me` is the seat to call "You", if any. */
export function sentencesOf(move: ToldMove, seats: readonly Named[], me?: number): Sentence[] {
  const { seat, dice, chosen, to: square, events } = move;
  const who = (other: number): Who => whoIs(other, seats, me);
  const types = events.map(({ type }) => type);
  const counted = chosen === undefined ? dice.join(" + ") : String(dice[chosen]);
  const values = { ...who(seat), dice: counted, way: wayOf(types), end: endOf(types, square), square };
  const sentences: Sentence[] = [{ key: seat === me ? "yours" : "theirs", values }];
  if (chosen !== undefined) sentences.push({ key: "picked", values: { dice } });
  // A bot's rolls are all automatic, which goes without saying.
  if (move.auto && seats[seat]?.kind !== "bot") sentences.push({ key: "automatic" });
  return [...sentences, ...events.flatMap((event) => remarksOn(event, who(seat), who))];
}
