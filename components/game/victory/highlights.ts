import { positionsAfter } from "@/components/board/motion/positions";
import type { Move } from "@/lib/contracts/game";
import type { Setup } from "@/lib/engine/move";
import { type Outcome, resultFor } from "@/lib/games/outcome";

/** Something good to say of one player's game. `value` and `to` are the numbers in its sentence. */
export type Highlight = {
  kind: "comeback" | "ladder" | "ladders" | "dodged" | "brave" | "led" | "top" | "furthest" | "stride" | "played";
  value: number;
  to?: number;
};

/** `merit` compares highlights of different kinds: 1 is worth telling the family about. */
type Candidate = Highlight & { merit: number };

type Race = { led: number; behind: number; furthest: number };

/** For each seat: the own rolls that left it alone in front, its worst gap to the leader, and its best square. */
function raceOf(setup: Setup, moves: readonly Move[], seats: number): Race[] {
  const races = Array.from({ length: seats }, () => ({ led: 0, behind: 0, furthest: 0 }));
  const positions = positionsAfter([], seats, setup.rules.start);
  for (const { seat, to, events } of moves) {
    positions[seat] = to;
    for (const event of events) if (event.type === "bumped") positions[event.seat] = event.to;
    const best = Math.max(...positions.filter((_, other) => other !== seat));
    const race = races[seat];
    if (!race || seats === 1) continue;
    race.led += Number(to > best);
    race.behind = Math.max(race.behind, best - to);
    race.furthest = Math.max(race.furthest, to);
  }
  return races;
}

function candidatesFor({ board, rules }: Setup, own: readonly Move[], race: Race, won: boolean): Candidate[] {
  const events = own.flatMap((move) => move.events);
  const climbs = events.flatMap((event) => (event.type === "climbed" ? [event] : []));
  const [longest] = climbs.toSorted((a, b) => b.to - b.from - (a.to - a.from));
  const slides = events.filter(({ type }) => type === "slid").length;
  const dice = own.flatMap((move) => move.dice);
  const tops = dice.filter((value) => value === rules.faces).length;
  const end = own.at(-1)?.to ?? 0;
  const passedSnakes = board.jumps.filter(({ from, to }) => to < from && from < end).length;
  const stride = own.reduce((longest, { from, to }) => Math.max(longest, to - from), 0);
  const offer = (worthIt: boolean, candidate: Candidate): Candidate[] => (worthIt ? [candidate] : []);
  return [
    ...offer(won && race.behind >= board.size / 4, {
      kind: "comeback",
      value: race.behind,
      merit: (3 * race.behind) / board.size,
    }),
    ...(longest
      ? [
          {
            kind: "ladder",
            value: longest.from,
            to: longest.to,
            merit: 0.3 + (longest.to - longest.from) / board.size,
          } as const,
        ]
      : []),
    ...offer(climbs.length > 1, { kind: "ladders", value: climbs.length, merit: Math.min(0.9, climbs.length / 5) }),
    ...offer(slides === 0 && passedSnakes > 1, {
      kind: "dodged",
      value: passedSnakes,
      merit: 0.4 + end / board.size / 2,
    }),
    ...offer(slides > 1, { kind: "brave", value: slides, merit: Math.min(0.9, slides / 7) }),
    ...offer(race.led > 1, { kind: "led", value: race.led, merit: race.led / own.length }),
    ...offer(tops > 1, {
      kind: "top",
      value: tops,
      to: rules.faces,
      merit: Math.min(0.8, (0.35 * tops * rules.faces) / dice.length),
    }),
    ...offer(race.furthest > end, {
      kind: "furthest",
      value: race.furthest,
      merit: (0.7 * race.furthest) / board.size,
    }),
    ...offer(stride > 1, { kind: "stride", value: stride, merit: 0.05 }),
    { kind: "played", value: own.length, merit: 0 },
  ];
}

/** How much of its merit a highlight keeps for each other player who already has one of its kind. */
const REPEATED = 0.6;

/** One for each seat, and as far as possible each of another kind. Winners pick first. */
export function highlightsOf(
  game: Setup & { seats: readonly unknown[]; outcome: Outcome | null },
  moves: readonly Move[],
): Highlight[] {
  const races = raceOf(game, moves, game.seats.length);
  const won = (seat: number): boolean => resultFor(game.outcome, seat) === "won";
  const chosen: Highlight[] = [];
  const worth = ({ kind, merit }: Candidate): number =>
    merit * REPEATED ** chosen.filter((other) => other.kind === kind).length;
  for (const [seat, race] of [...races.entries()].sort(([a], [b]) => Number(won(b)) - Number(won(a)))) {
    const own = moves.filter((move) => move.seat === seat);
    const { merit: _, ...best } = candidatesFor(game, own, race, won(seat)).reduce((a, b) =>
      worth(b) > worth(a) ? b : a,
    );
    chosen[seat] = best;
  }
  return chosen;
}
