/** Saves text as a file that is named after a board or a deck. */
export function download(name: string, extension: "json" | "csv", text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: extension === "json" ? "application/json" : "text/csv" }));
  link.download = `${name.match(/[\p{L}\p{M}\p{N}]+/gu)?.join(" ") ?? "export"}.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
