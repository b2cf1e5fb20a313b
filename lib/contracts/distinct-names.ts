// One rule for namesakes, in games, classes, circles and Pass and play: the second Sam is "Sam 2".

type Named = { name: string };

export function unusedName(others: readonly Named[], wish: string): string {
  const taken = new Set(others.map(({ name }) => name.toLowerCase()));
  let name = wish;
  for (let count = 2; taken.has(name.toLowerCase()); count++) name = `${wish} ${count}`;
  return name;
}

/** Whoever comes first keeps their name. */
export function withDistinctNames<Person extends Named>(people: readonly Person[]): Person[] {
  const named: Person[] = [];
  for (const person of people) named.push({ ...person, name: unusedName(named, person.name) });
  return named;
}
