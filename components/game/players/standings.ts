import { countOf } from "@/components/board/words/describe-board";
import type { Game, Move, Seat } from "@/lib/contracts/game";

export type Standing = {
  /** At its shown position. */
  seat: Seat;
  /** Its place if it has one, or else where it stands in the race. Equals share a rank. */
  rank: number;
  /** Its move, or one of its rolls is being shown. */
  active: boolean;
  /** In rounds: it has taken all its turns. */
  played: boolean;
  note: string | null;
};

const ordinalRules = new Intl.PluralRules("en", { type: "ordinal" });
const suffixes: Partial<Record<Intl.LDMLPluralRule, string>> = { one: "st", two: "nd", few: "rd" };

export function ordinal(place: number): string {
  return `${place}${suffixes[ordinalRules.select(place)] ?? "th"}`;
}

/** Lower is better. Compared in order. */
function rankKey(seat: Seat, size: number): number[] {
  const finishedIn = seat.position === size ? seat.turns : 0;
  return [seat.place ?? Number.MAX_SAFE_INTEGER, Number(seat.resigned), -seat.position, finishedIn];
}

function isAhead(a: number[], b: number[]): boolean {
  const differs = a.findIndex((value, index) => value !== b[index]);
  return differs >= 0 && Number(a[differs]) < Number(b[differs]);
}

function noteOn(game: Game, seat: Seat, rolling: boolean): string | null {
  if (seat.resigned) return "Resigned";
  if (seat.place !== null) return `${ordinal(seat.place)} place`;
  if (seat.position === game.board.size) return countOf(seat.turns, "turn");
  if (seat.kind === "bot") return null;
  if (seat.away) return "Away";
  if (game.rules.order === "turns" || game.status !== "playing" || rolling) return null;
  return seat.turnsLeft > 0 ? `${countOf(seat.turnsLeft, "turn")} left` : "Played";
}

/** In seat order. `shownSeats` and `unshown` come from the playback, so nothing here runs ahead of the board. */
export function standingsOf(
  game: Game,
  shownSeats: readonly Seat[],
  unshown: readonly Move[],
  behind: boolean,
): Standing[] {
  const { size } = game.board;
  const inRounds = game.rules.order === "rounds";
  const seats = shownSeats.map((seat) =>
    behind && (inRounds || seat.position !== size) ? { ...seat, place: null } : seat,
  );
  const keys = seats.map((seat) => rankKey(seat, size));
  return seats.map((seat) => {
    const rolling = (inRounds ? unshown : unshown.slice(0, 1)).some((move) => move.seat === seat.seat);
    const due = game.toMove.includes(seat.seat) && (inRounds || !behind);
    const note = noteOn(game, seat, rolling);
    const key = rankKey(seat, size);
    return {
      seat,
      rank: seat.place ?? 1 + keys.filter((other) => isAhead(other, key)).length,
      active: rolling || due,
      played: note === "Played",
      note,
    };
  });
}
