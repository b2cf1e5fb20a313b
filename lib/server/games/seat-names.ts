import type { SeatRow } from "./stored-game";

/** A class has two Sams. The second is "Sam 2". */
export function unusedName(others: Pick<SeatRow, "name">[], wish: string): string {
  const taken = new Set(others.map(({ name }) => name.toLowerCase()));
  let name = wish;
  for (let count = 2; taken.has(name.toLowerCase()); count++) name = `${wish} ${count}`;
  return name;
}
