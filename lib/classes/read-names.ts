const SEPARATOR = /[,;،؛，、；]/;
const LIST_MARK = /^(\p{Nd}+\s*[.):\t]|\p{Nd}+ |[-*•])\s*(?=\S)/u;

/**
 * The names in a pasted list: one a line, or with commas between. Numbering is dropped, and a spreadsheet's columns
 * are joined. Where no line has more than one comma, it is part of a name, as in a register's "Lovelace, Ada".
 */
export function readNames(pasted: string): string[] {
  const lines = pasted.split(/[\r\n]+/).filter((line) => line.trim());
  const parts = lines.map((line) => line.split(SEPARATOR).filter((part) => part.trim()));
  const isRegister = lines.length > 1 && parts.every(({ length }) => length <= 2);
  const names = isRegister ? parts.map((pair) => pair.map((part) => part.trim()).join(", ")) : parts.flat();
  return names.map((name) => name.trim().replace(LIST_MARK, "").replace(/\s+/g, " ")).filter(Boolean);
}
