import type { Board, Jump } from "@/lib/engine/board";

export function countOf(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function describeJump({ from, to }: Jump): string {
  return to > from ? `Ladder from ${from} up to ${to}` : `Snake from ${from} down to ${to}`;
}

export function describeBoard({ size, jumps }: Board): string {
  const ladders = jumps.filter(({ from, to }) => to > from).length;
  return `A board of ${size} squares with ${countOf(ladders, "ladder")} and ${countOf(jumps.length - ladders, "snake")}`;
}
