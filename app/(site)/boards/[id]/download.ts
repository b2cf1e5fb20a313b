import type { NamedBoard } from "@/lib/boards/gallery";

/** Saves a board as a file that is named after it. */
export async function downloadBoard({ name, board }: NamedBoard, extension: "json" | "csv"): Promise<void> {
  const { boardToCsv, boardToJson } = await import("@/lib/boards/write-board");
  const text = extension === "json" ? boardToJson(name, board) : boardToCsv(board);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: extension === "json" ? "application/json" : "text/csv" }));
  link.download = `${name.match(/[\p{L}\p{M}\p{N}]+/gu)?.join(" ") ?? "board"}.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
