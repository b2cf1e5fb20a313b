import fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom } from "@/lib/odds/random";
import { deal } from "./deal";
import { importNames, readNames } from "./read-names";

test.for([
  ["Ada\r\nBen\n\n Cy ", ["Ada", "Ben", "Cy"]],
  ["Ada, Ben", ["Ada", "Ben"]],
  ["Ada, Ben; Cy,\nDee, Eve", ["Ada", "Ben", "Cy", "Dee", "Eve"]],
  ["Ada,\nBen,", ["Ada", "Ben"]],
  ["Lovelace, Ada\nOkri,Ben", ["Lovelace, Ada", "Okri, Ben"]],
  ["1. Ada\n2) Ben\n3\tCy\tTwombly\n- Dee\n٥. ليلى", ["Ada", "Ben", "Cy Twombly", "Dee", "ليلى"]],
  ["小明、小红，小刚", ["小明", "小红", "小刚"]],
  ["1\n22", ["1", "22"]],
  [" \n,\n", []],
  ["Class 4B\nAda\nMark", ["Ada", "Mark"]],
  ["Pupils:\nAda Byron <ada@example.org>\nBen Okri (20417)", ["Ada Byron", "Ben Okri"]],
  ["Byron, Ada; Okri, Ben", ["Byron, Ada", "Okri, Ben"]],
  ["Byron, Ada\nKing, Jr., Martin", ["Byron, Ada", "King, Jr., Martin"]],
  ["Liste 4b;;\nKlasse;NAME;VORNAME\n;;\n4b;Byron;Ada", ["Ada Byron"]],
  ["Nº,Apellidos,Nombre del alumno,Nombre del padre\n1,Gil Paz,Ana,Luis", ["Ana Gil Paz"]],
  ['Student,ID\nPoints Possible,\n"Byron, Ada",17\nAverage,', ["Byron, Ada"]],
  ["姓\t名\t学号\n王\t小明\t1", ["王小明"]],
  ["Tanuló;Jegy\nKiss Anna;5", ["Kiss Anna"]],
  ["S20417,Ada,Byron,F,ada@example.org\nS20418,Ben,Okri,M,ben@example.org", ["Ada Byron", "Ben Okri"]],
  ["S20417 Ada Byron\nS20418 - Ben Okri\nCy 2024-B17 Twombly", ["Ada Byron", "Ben Okri", "Cy Twombly"]],
  ["ada@example.org\nben@example.org", []],
] as const)("%j is read as %j", ([pasted, names]) => {
  expect(readNames(pasted).value?.names ?? []).toEqual(names);
});

test("a register says what it left out, and the person may take other columns", () => {
  const register = "Surname,Forename,Known as\nByron,Augusta,Ada";
  expect(readNames(register).value.notes).toEqual([{ key: "files.columnLeftOut", values: { title: "Known as" } }]);
  expect(importNames(register, { uses: [null, null, "name"] }).result.value.names).toEqual(["Ada"]);
  expect(importNames("Ada, Ben", { separator: "" }).result.value.names).toEqual(["Ada, Ben"]);
});

const pupilsOn = (singles: number, pairs: number) =>
  Array.from({ length: singles + 2 * pairs }, (_, id) => ({ id, tablet: `${id < 2 * pairs ? id >> 1 : id}` }));

test.for([
  [30, 4, "4,4,4,4,4,4,3,3"],
  [5, 2, "3,2"],
  [5, 4, "3,2"],
  [1, 4, "1"],
] as const)("%i pupils at tables of %i sit as %s", ([pupils, size, sizes]) => {
  expect(String(deal(pupilsOn(pupils, 0), size, seededRandom(1)).map(({ length }) => length))).toBe(sizes);
});

test("everyone is dealt once, beside whoever shares their tablet, and never alone", () => {
  const [count, size] = [fc.integer({ min: 0, max: 40 }), fc.integer({ min: 2, max: 8 })];
  const property = fc.property(count, count, size, fc.integer(), (singles, pairs, tableSize, seed) => {
    const pupils = pupilsOn(singles, pairs);
    const tables = deal(pupils, tableSize, seededRandom(seed));
    expect(tables.flat().sort((a, b) => a.id - b.id)).toEqual(pupils);
    expect(tables.flatMap((table) => [...new Set(table.map(({ tablet }) => tablet))])).toHaveLength(singles + pairs);
    for (const { length } of tables) {
      expect(length).toBeGreaterThanOrEqual(Math.min(2, pupils.length));
      expect(length).toBeLessThanOrEqual(tableSize + 1);
    }
  });
  fc.assert(property, { seed: 15, numRuns: 200 });
});
