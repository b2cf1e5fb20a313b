import { strToU8, zipSync } from "fflate";

type Cells = Record<string, string | number | boolean>;

function sheetXml(cells: Cells) {
  const rows = new Map<string, string>();
  for (const [at, value] of Object.entries(cells)) {
    const row = at.replace(/\D/g, "");
    const cell =
      typeof value === "string"
        ? `<c r="${at}" t="inlineStr"><is><t>${value.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</t></is></c>`
        : `<c r="${at}" t="${typeof value === "number" ? "n" : "b"}"><v>${Number(value)}</v></c>`;
    rows.set(row, (rows.get(row) ?? "") + cell);
  }
  return `<worksheet><sheetData>${[...rows].map(([row, xml]) => `<row r="${row}">${xml}</row>`).join("")}</sheetData></worksheet>`;
}

/** The least that makes an .xlsx. Give each sheet's cells by address, in reading order. */
export function makeWorkbook(sheets: Record<string, Cells>) {
  const names = Object.keys(sheets);
  const relations = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const listed = names.map((name, n) => `<sheet name="${name}" sheetId="${n + 1}" r:id="r${n}"/>`);
  const linked = names.map(
    (_, n) => `<Relationship Id="r${n}" Type="${relations}/worksheet" Target="worksheets/${n}.xml"/>`,
  );
  const parts = [
    ["xl/workbook.xml", `<workbook xmlns:r="${relations}"><sheets>${listed.join("")}</sheets></workbook>`],
    ["xl/_rels/workbook.xml.rels", `<Relationships>${linked.join("")}</Relationships>`],
    ...Object.values(sheets).map((cells, n) => [`xl/worksheets/${n}.xml`, sheetXml(cells)]),
  ];
  return zipSync(Object.fromEntries(parts.map(([path, xml]) => [path, strToU8(xml ?? "")])));
}
