import type { Game, Move, Seat } from "@/lib/contracts/game";
import { isForLittleOnes } from "@/lib/engine/traits";
import { absenceOf } from "@/lib/games/absence";
import { policyOf } from "@/lib/games/policy";

/** `played` is for rounds: it has taken all its turns. */
export type Note = {
  kind: "resigned" | "home" | "place" | "turns" | "away" | "freed" | "turnsLeft" | "played";
  count?: number;
};

export type Standing = {
  /** At its shown position. */
  seat: Seat;
  /** Its place if it has one, or else where it stands in the race. Equals share a rank. */
  rank: number;
  /** Its move, or one of its rolls is being shown. */
  active: boolean;
  note: Note | null;
};

/** Lower is better. Compared in order. */
function rankKey(seat: Seat, size: number): number[] {
  const finishedIn = seat.position === size ? seat.turns : 0;
  return [seat.place ?? Number.MAX_SAFE_INTEGER, Number(seat.resigned), -seat.position, finishedIn];
}

function isAhead(a: number[], b: number[]): boolean {
  const differs = a.findIndex((value, index) => value !== b[index]);
  return differs >= 0 && Number(a[differs]) < Number(b[differs]);
}

function noteOn(game: Game, seat: Seat, rolling: boolean): Note | null {
  if (seat.resigned) return { kind: "resigned" };
  if (isForLittleOnes(game.rules) && seat.position === game.board.size) return { kind: "home" };
  if (seat.place !== null && !isForLittleOnes(game.rules)) return { kind: "place", count: seat.place };
  if (seat.position === game.board.size) return { kind: "turns", count: seat.turns };
  if (seat.kind === "bot") return null;
  if (seat.away) return { kind: "away" };
  if (game.status === "playing" && absenceOf(policyOf(game.origin), seat) === "freed") return { kind: "freed" };
  if (game.rules.order === "turns" || game.status !== "playing" || rolling) return null;
  return seat.turnsLeft > 0 ? { kind: "turnsLeft", count: seat.turnsLeft } : { kind: "played" };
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
    const key = rankKey(seat, size);
    return {
      seat,
      rank: seat.place ?? 1 + keys.filter((other) => isAhead(other, key)).length,
      active: rolling || due,
      note: noteOn(game, seat, rolling),
    };
  });
}
