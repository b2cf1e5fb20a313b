import { type Failure, fail, ok, type Result } from "@/lib/contracts/result";

function notText(what: string): Failure {
  return fail("invalid_board", `This file is ${what}. Save the board as CSV, JSON, YAML or plain text.`);
}

function startsWith(bytes: Uint8Array, ...signature: number[]): boolean {
  return signature.every((byte, index) => bytes[index] === byte);
}

/** Without a byte-order mark, UTF-16 shows itself by the zero byte beside each digit and comma. */
function utf16Order(bytes: Uint8Array): string | null {
  if (startsWith(bytes, 0xff, 0xfe)) return "utf-16le";
  if (startsWith(bytes, 0xfe, 0xff)) return "utf-16be";
  const zerosAt = (parity: number): number => bytes.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  if (zerosAt(1) > bytes.length / 4) return "utf-16le";
  return zerosAt(0) > bytes.length / 4 ? "utf-16be" : null;
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder(utf16Order(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    // Some releases of Node read Windows-1252 as Latin-1, which loses its dashes and curly quotes.
    const text = new TextDecoder("windows-1252").decode(bytes);
    return text
      .replace(/[\x96\x97]/g, "-")
      .replace(/[\x91-\x94]/g, '"')
      .replace(/[\x80-\x9f]/g, " ");
  }
}

/** A file's text, with one kind of line ending, space, digit and dash. */
export function decodeText(bytes: Uint8Array): Result<string> {
  if (startsWith(bytes, 0x50, 0x4b, 0x03, 0x04) || startsWith(bytes, 0xd0, 0xcf, 0x11, 0xe0)) {
    return notText("a workbook, a document or an archive");
  }
  if (startsWith(bytes, 0x25, 0x50, 0x44, 0x46)) return notText("a PDF");
  const text = decode(bytes);
  if (text.includes("\0")) return notText("not text");
  return ok(
    text
      .normalize("NFKC")
      .replace(/\r\n?|[\u2028\u2029]/g, "\n")
      .replace(/\p{Cf}/gu, "")
      .replace(/[\p{Pd}\u2212]/gu, "-"),
  );
}
