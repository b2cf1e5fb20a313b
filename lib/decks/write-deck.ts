import { BYTE_ORDER_MARK, csvLines } from "@/lib/files/csv";
import type { Card } from "./deck";

export function deckToCsv(cards: readonly Card[]): string {
  const places = (side: "right" | "wrong", least: number): number[] => [
    ...Array(Math.max(least, ...cards.map((card) => card[side].length))).keys(),
  ];
  const [rights, wrongs] = [places("right", 1), places("wrong", 0)];
  const rows = [
    ["Question", ...rights.map((at) => `Right answer ${at + 1}`), ...wrongs.map((at) => `Wrong answer ${at + 1}`)],
    ...cards.map(({ prompt, right, wrong }) => [
      prompt,
      ...rights.map((at) => right[at] ?? ""),
      ...wrongs.map((at) => wrong[at] ?? ""),
    ]),
  ];
  return BYTE_ORDER_MARK + csvLines(rows);
}
