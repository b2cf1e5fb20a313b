export const nameGridStyle = "grid grid-cols-[repeat(auto-fill,minmax(8.5rem,1fr))] gap-2.5";

const paints = ["bg-square-1", "bg-square-2", "bg-square-3", "bg-square-4", "bg-square-5"];

/** A name keeps its colour on every screen, which helps a child to find it. */
export function paintOf({ id }: { id: string }): string {
  return paints[Number.parseInt(id.slice(0, 4), 16) % paints.length] ?? "";
}

/** In the alphabet of the reader's language, with "Sam 2" before "Sam 10". */
export function byName<Named extends { name: string }>(named: readonly Named[], locale: string): Named[] {
  const { compare } = new Intl.Collator(locale, { numeric: true });
  return [...named].sort((a, b) => compare(a.name, b.name));
}
