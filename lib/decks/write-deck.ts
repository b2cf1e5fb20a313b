import { BYTE_ORDER_MARK, csvLines } from "@/lib/files/csv";
import { WORKBOOK_TYPE } from "@/lib/files/text";
import { writeWorkbook } from "@/lib/files/write-workbook";
import type { Card } from "./deck";

/** A row of headings and a row for each card, which import reads back as the same cards. */
function deckRows(cards: readonly Card[]): string[][] {
  const places = (side: "right" | "wrong", least: number): number[] => [
    ...Array(Math.max(least, ...cards.map((card) => card[side].length))).keys(),
  ];
  const [rights, wrongs] = [places("right", 1), places("wrong", 0)];
  return [
    ["Question", ...rights.map((at) => `Right answer ${at + 1}`), ...wrongs.map((at) => `Wrong answer ${at + 1}`)],
    ...cards.map(({ prompt, right, wrong }) => [
      prompt,
      ...rights.map((at) => right[at] ?? ""),
      ...wrongs.map((at) => wrong[at] ?? ""),
    ]),
  ];
}

export function deckToCsv(cards: readonly Card[]): string {
  return BYTE_ORDER_MARK + csvLines(deckRows(cards));
}

export async function deckToWorkbook(cards: readonly Card[]): Promise<Blob> {
  // Import takes off the apostrophe that guards a formula in a CSV, so one that is part of the text is doubled.
  const rows = deckRows(cards).map((row) => row.map((text) => text.replace(/^(?='+[=+\-@])/, "'")));
  const widths = (rows[0] ?? []).map((_, at) => (at === 0 ? 50 : 24));
  const pieces: BlobPart[] = [];
  for await (const piece of writeWorkbook(widths, [rows])) pieces.push(piece);
  return new Blob(pieces, { type: WORKBOOK_TYPE });
}
