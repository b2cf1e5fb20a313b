import { strToU8, zipSync } from "fflate";

/** A pair is a number with its format: a code such as "0%", or the number of a built-in one. */
type Cells = Record<string, string | number | boolean | [number | null, string | number]>;

const xml = (text: string) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll('"', "&quot;");

function sheetXml(cells: Cells, formats: (string | number)[]) {
  const rows = new Map<string, string>();
  for (const [at, value] of Object.entries(cells)) {
    const row = at.replace(/\D/g, "");
    const cell = Array.isArray(value)
      ? `<c r="${at}" s="${formats.push(value[1]) - 1}"><v>${value[0] ?? ""}</v></c>`
      : typeof value === "string"
        ? `<c r="${at}" t="inlineStr"><is><t>${xml(value)}</t></is></c>`
        : `<c r="${at}" t="${typeof value === "number" ? "n" : "b"}"><v>${Number(value)}</v></c>`;
    rows.set(row, (rows.get(row) ?? "") + cell);
  }
  return `<worksheet><sheetData>${[...rows].map(([row, xml]) => `<row r="${row}">${xml}</row>`).join("")}</sheetData></worksheet>`;
}

function stylesXml(formats: (string | number)[]) {
  const own = formats.map((code, n) =>
    typeof code === "string" ? `<numFmt numFmtId="${164 + n}" formatCode="${xml(code)}"/>` : "",
  );
  const styles = formats.map((code, n) => `<xf numFmtId="${typeof code === "string" ? 164 + n : code}"/>`);
  return `<styleSheet><numFmts>${own.join("")}</numFmts><cellXfs>${styles.join("")}</cellXfs></styleSheet>`;
}

/** The least that makes an .xlsx. Give each sheet's cells by address, in reading order, or null for a chart. */
export function makeWorkbook(sheets: Record<string, Cells | null>, { hidden = "" } = {}) {
  const names = Object.keys(sheets);
  const formats = [0];
  const relations = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const listed = names.map(
    (name, n) => `<sheet name="${name}" state="${name === hidden ? "hidden" : "visible"}" r:id="r${n}"/>`,
  );
  const linked = names.map(
    (name, n) =>
      `<Relationship Id="r${n}" Type="${relations}/${sheets[name] ? "work" : "chart"}sheet" Target="sheets/${n}.xml"/>`,
  );
  const styles = `<Relationship Id="s" Type="${relations}/styles" Target="styles.xml"/>`;
  const parts = [
    ["xl/workbook.xml", `<workbook xmlns:r="${relations}"><sheets>${listed.join("")}</sheets></workbook>`],
    ["xl/_rels/workbook.xml.rels", `<Relationships>${linked.join("")}${styles}</Relationships>`],
    ...Object.values(sheets).map((cells, n) => [
      `xl/sheets/${n}.xml`,
      cells ? sheetXml(cells, formats) : "<chartsheet/>",
    ]),
    ["xl/styles.xml", stylesXml(formats)],
  ];
  return zipSync(Object.fromEntries(parts.map(([path, xml]) => [path, strToU8(xml ?? "")])));
}
