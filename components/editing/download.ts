/** Saves a file that is named after a board or a deck. */
export function download(name: string, extension: "json" | "csv" | "xlsx", content: string | Blob): void {
  const type = extension === "json" ? "application/json" : "text/csv";
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content instanceof Blob ? content : new Blob([content], { type }));
  link.download = `${name.match(/[\p{L}\p{M}\p{N}]+/gu)?.join(" ") ?? "export"}.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
