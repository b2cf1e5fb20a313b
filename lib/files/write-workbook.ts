import { escapeUTF8 } from "entities/escape";
import { strToU8, Zip, ZipDeflate } from "fflate";

// Workbook libraries hold the whole sheet in memory, and zip it on a worker that our pages' security policy forbids.

type Rows = readonly (readonly (string | number)[])[];

const SCHEMAS = "http://schemas.openxmlformats.org";
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const LINKS = `${SCHEMAS}/officeDocument/2006/relationships`;
const TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml";
const SHEET = "worksheets/sheet1.xml";

/** Places in the list of styles. Format 49 is Text, so `1/2` and `007` stay as they are even when someone edits them. */
const STYLE = { text: 1, heading: 2 };

function links(targets: Record<string, string>): string {
  const each = Object.entries(targets).map(
    ([type, path]) => `<Relationship Id="${type}" Type="${LINKS}/${type}" Target="${path}"/>`,
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${each.join("")}</Relationships>`;
}

const FIXED_PARTS = {
  "[Content_Types].xml": `<Types xmlns="${SCHEMAS}/package/2006/content-types">
    <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
    <Default Extension="xml" ContentType="application/xml"/>
    <Override PartName="/xl/workbook.xml" ContentType="${TYPE}.sheet.main+xml"/>
    <Override PartName="/xl/styles.xml" ContentType="${TYPE}.styles+xml"/>
    <Override PartName="/xl/${SHEET}" ContentType="${TYPE}.worksheet+xml"/></Types>`,
  "_rels/.rels": links({ officeDocument: "xl/workbook.xml" }),
  "xl/_rels/workbook.xml.rels": links({ worksheet: SHEET, styles: "styles.xml" }),
  "xl/workbook.xml": `<workbook ${MAIN} xmlns:r="${LINKS}">
    <sheets><sheet name="1" sheetId="1" r:id="worksheet"/></sheets></workbook>`,
  "xl/styles.xml": `<styleSheet ${MAIN}>
    <fonts><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
    <fills><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
    <borders><border/></borders><cellStyleXfs><xf/></cellStyleXfs>
    <cellXfs><xf/><xf numFmtId="49" applyNumberFormat="1"/>
    <xf numFmtId="49" fontId="1" applyNumberFormat="1" applyFont="1"/></cellXfs></styleSheet>`,
};

function cellXml(value: string | number, address: string, style: number): string {
  if (typeof value === "number") return `<c r="${address}"><v>${value}</v></c>`;
  // A workbook spells what XML can't hold as "_x0007_", so text that already looks like that is escaped too.
  const text = escapeUTF8(value).replace(
    /[\p{Cc}\ufffe\uffff]|_(?=x[\dA-Fa-f]{4}_)/gu,
    (sign) => `_x${sign.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`,
  );
  return `<c r="${address}" s="${style}" t="inlineStr"><is><t xml:space="preserve">${text}</t></is></c>`;
}

/** An .xlsx of one sheet, in pieces. The first row is its headings. `widths` are in characters, for up to 26 columns. */
export async function* writeWorkbook(
  widths: readonly number[],
  pages: AsyncIterable<Rows> | Iterable<Rows>,
): AsyncGenerator<Uint8Array<ArrayBuffer>> {
  const pieces: Uint8Array<ArrayBuffer>[] = [];
  const zip = new Zip((error, piece) => {
    if (error) throw error;
    pieces.push(new Uint8Array(piece));
  });
  function begin(path: string, xml: string, isWhole: boolean): ZipDeflate {
    const part = new ZipDeflate(path);
    zip.add(part);
    part.push(strToU8(`<?xml version="1.0" encoding="UTF-8"?>${xml}`), isWhole);
    return part;
  }

  for (const [path, xml] of Object.entries(FIXED_PARTS)) begin(path, xml, true);
  const columns = widths.map(
    (width, at) => `<col min="${at + 1}" max="${at + 1}" width="${width}" style="${STYLE.text}" customWidth="1"/>`,
  );
  const sheet = begin(`xl/${SHEET}`, `<worksheet ${MAIN}><cols>${columns.join("")}</cols><sheetData>`, false);
  let number = 0;
  for await (const rows of pages) {
    const xml = rows.map((row) => {
      const style = ++number === 1 ? STYLE.heading : STYLE.text;
      const cells = row.map((value, at) =>
        value === "" ? "" : cellXml(value, `${String.fromCharCode(65 + at)}${number}`, style),
      );
      return `<row r="${number}">${cells.join("")}</row>`;
    });
    sheet.push(strToU8(xml.join("")));
    yield* pieces.splice(0);
  }
  sheet.push(strToU8("</sheetData></worksheet>"), true);
  zip.end();
  yield* pieces;
}
