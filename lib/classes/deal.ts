import { type Random, shuffled } from "@/lib/odds/random";

/** `tablet` is the same for two who share one. */
type Dealt = { tablet: string | null };

/** Tables come out a little smaller than asked rather than larger, but nobody is left to play alone. */
export function countTables(pupils: number, tableSize: number): number {
  return Math.max(1, Math.min(Math.ceil(pupils / tableSize), Math.floor(pupils / 2)));
}

/** Each tablet's pupils. A tablet shows one game, so they stay together. */
export function byTablet<Pupil extends Dealt>(pupils: readonly Pupil[]): Pupil[][] {
  const tablets = new Map<string | null, Pupil[]>();
  for (const pupil of pupils) tablets.set(pupil.tablet, [...(tablets.get(pupil.tablet) ?? []), pupil]);
  return [...tablets.values()];
}

/** Adds pupils to the emptiest of the tables, at random. */
export function dealInto<Pupil extends Dealt>(tables: Pupil[][], pupils: readonly Pupil[], random: Random): Pupil[][] {
  const dealt = tables.map((table) => [...table]);
  // Pairs go first, so that the others can even the tables out.
  for (const together of shuffled(byTablet(pupils), random).sort((a, b) => b.length - a.length)) {
    const shared = dealt.find((table) => table.some(({ tablet }) => tablet === together[0]?.tablet));
    (shared ?? dealt.reduce((emptiest, table) => (table.length < emptiest.length ? table : emptiest))).push(
      ...together,
    );
  }
  return dealt.filter(({ length }) => length > 0);
}

export function deal<Pupil extends Dealt>(pupils: readonly Pupil[], tableSize: number, random: Random): Pupil[][] {
  const empty = Array.from({ length: countTables(pupils.length, tableSize) }, (): Pupil[] => []);
  return dealInto(empty, pupils, random);
}
