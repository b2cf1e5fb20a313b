import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { boardProblems } from "@/lib/engine/board";
import { textOf } from "@/lib/files/text";
import { inEnglish } from "@/lib/server/i18n/translator";
import { importBoard, readBoard } from "./read-board";
import { boardToCsv, boardToJson } from "./write-board";

function read(file: string | Uint8Array) {
  const opened = textOf(Buffer.from(file));
  return opened.ok ? readBoard(opened.value.text) : opened;
}

function summary(file: string | Uint8Array) {
  const result = read(file);
  if (!result.ok) return inEnglish(result.error);
  const { size, jumps } = result.value.board;
  return `${size}: ${jumps
    .toSorted((a, b) => a.from - b.from)
    .map(({ from, to }) => `${from}-${to}`)
    .join(" ")}`;
}

const notesOf = (file: string) => read(file).value.notes.map(inEnglish).join("\n");

const SAMPLE = "100: 4-14 9-31 16-6 47-26";
const pairs = [
  [4, 14],
  [9, 31],
  [16, 6],
  [47, 26],
];
const lines = (write) =>
  pairs.map(([from, to], n) => write(from, to, to > from ? "ladder" : "snake", n + 1)).join("\n");

describe("the same board, as people save it", () => {
  test.each([
    ",",
    ";",
    "\t",
    " ",
    "-",
    " - ",
    "–",
    " -> ",
    "→",
    " => ",
    ":",
    ": ",
    " to ",
    "to",
    "|",
    "=",
    ", ",
    " --> ",
  ])("pairs joined by %j", (joint) => {
    expect(summary(lines((from, to) => `${from}${joint}${to}`))).toBe(SAMPLE);
    expect(read(lines((from, to) => `${from}${joint}${to}`)).value.notes).toHaveLength(1);
  });

  // biome-ignore format: one form a line
  test.each(Object.entries({
    "sentences": lines((from, to, kind) => `There is a ${kind} from square ${from} to square ${to}.`),
    "kind last": lines((from, to, kind) => `${from} ${to} ${kind}`),
    "initials": lines((from, to, kind) => `${kind[0].toUpperCase()} ${from} ${to}`),
    "numbered list": lines((from, to, _, n) => `${n}. ${from} -> ${to}`),
    "numbered jumps": lines((from, to, kind, n) => `${kind} ${n}: ${from} to ${to}`),
    "bullets": lines((from, to) => `- ${from} to ${to}`),
    "trailing commas": lines((from, to) => `${from},${to},`),
    "quoted": lines((from, to) => `"${from}","${to}"`),
    "decimal commas": lines((from, to) => `${from},0;${to},0`),
    "two lines": "Ladders: 4-14, 9-31\nSnakes: 16-6, 47-26",
    "one line": "Ladders 4-14 and 9-31. Snakes 16-6 and 47-26.",
    "sections": "Snakes and Ladders\n\nLadders\n4 14\n9 31\n\nSnakes:\n16 6\n47 26",
    "comments": "# 1 2\n4,14 // 3 5\n/* 7 8\n 9 10 */ 9,31\n-- was 20 30\n16,6 # 5 5\n47,26",
    "headings in any order": `Our board, 2024\n\nTO;Type;from\n;;\n${lines((from, to, kind) => `${to};${kind};${from}`)}`,
    "spaced headings": `end   start\n${lines((from, to) => `  ${to}    ${from}`)}`,
    "extra columns": `#,Start square,End square,Length,Note\n${lines((from, to, _, n) => `${n},${from},${to},${to - from},"a snake, or not\n5 6"`)}`,
    "markdown": `| From | To |\n|---|---|\n${lines((from, to) => `| ${from} | ${to} |`)}`,
    "tables side by side": "Snake tail,Snake head,Ladder top,Ladder bottom\n6,16,14,4\n26,47,31,9",
    "tables one above the other": "Snakes\ntail,head\n6,16\n26,47\n\nLadders\ntop,bottom\n14,4\n31,9",
    "top and bottom of both": `type,top,bottom\n${lines((from, to, kind) => `${kind},${Math.max(from, to)},${Math.min(from, to)}`)}`,
    "cells": "CellNumber,CellType,MoveToCell\n3,Normal,0\n4,LadderBottom,14\n6,SnakeTail,NULL\n9,LadderBottom,31\n14,LadderTop,14\n16,SnakeHead,6\n47,SnakeHead,26",
    "capitals": `CELLNUMBER,CELLTYPE,MOVETOCELL\n${lines((from, to, kind) => `${from},${kind === "snake" ? "SNAKEHEAD" : "LADDERBOTTOM"},${to}`)}`,
    "a row of totals": `type,from,to\n${lines((from, to, kind) => `${kind},${from},${to}`)}\nTotal,76,77`,
    "left arrows": lines((from, to) => `${to} <- ${from}`),
    "a sheet on its side": "To,14,31,6,26\nFrom,4,9,16,47",
    "Elixir": "%{4 => 14, 9 => 31, 16 => 6, 47 => 26}",
    "Rust": "HashMap::from([(4, 14), (9, 31), (16, 6), (47, 26)])",
    "other lists": JSON.stringify({ jumps: pairs, playerPositions: [3, 7], tiles: [{ position: [1, 2] }] }),
    "offsets column": `square,offset\n${lines((from, to) => `${from},${to - from}`)}`,
    "JSON pairs": JSON.stringify(pairs),
    "JSON map": JSON.stringify({ ladders: { 4: 14, 9: 31 }, snakes: { 16: "6", 47: "26" }, players: 2, dice: [1, 6] }),
    "JSON records": JSON.stringify({ rows: 10, columns: 10, jumps: pairs.map(([source, target], id) => ({ id, target, source, name: "No. 7" })) }),
    "JSON heads and tops": '{"snakes":[{"tail":6,"head":16},{"tail":26,"head":47}],"ladders":[{"top":14,"bottom":4},{"top":31,"bottom":9}]}',
    "JSON keyed records": '{"4":{"type":"ladder","to":14},"9":{"to":31},"16":{"type":"snake","to":6},"47":{"to":26}}',
    "JSON tiles": JSON.stringify({ tiles: [{ id: 1 }, ...pairs.map(([id, to]) => ({ id, action: { destinationTileId: to } }))] }),
    "JSON vectors": '{"snakeHeads":[16,47],"ladderStarts":[4,9],"snakeTails":[6,26],"ladderEnds":[14,31]}',
    "YAML maps": "---\nname: Board 3 of 4\nboard_size: 10\nsnakes:\n  16: 6 # ouch\n  47: 26\nladders:\n  4: 14\n  9: 31",
    "YAML records": lines((from, to) => `- to: ${to}\n  from: ${from}`),
    "YAML strings": "ladders:\n- 4-14\n- 9 to 31\nsnakes: |\n  16 6\n  47 26",
    "INI": "[ladders]\n4=14\n9=31\n; the bad ones\n[snakes]\n16=6\n47=26",
    "TOML": lines((from, to, kind) => `[[${kind}s]]\nto = ${to}\nfrom = ${from}`),
    "columns of other numbers": `start,end,landings,percent\n${lines((from, to) => `${from},${to},30,12`)}`,
    "XML": `<board>\n${lines((from, to, kind) => `<${kind} from="${from}" to="${to}"/>`)}\n</board>`,
    "Python": "CHUTES_LADDERS = {4:14, 9:31,\n  16:6, 47:26}\nroll = random.randint(1, 6)",
    "Python tuples": "snakes = [(16, 6), (47, 26)]\nladders = [(4, 14), (9, 31)]",
    "bare tuples": "[(4, 14), (9, 31), (16, 6), (47, 26)]",
    "Ruby": "{ 4 => 14, 9 => 31 }\n{ 16 => 6, 47 => 26 }",
    "TypeScript": `export const BOARD_SIZE = 10;\nconst CELL_SIZE = 60;\nconst all: Jump[] = [\n${lines((from, to, kind) => `{ start: ${from}, end: ${to}, type: '${kind}', color: '#f00' },`)}\n];`,
    "Go": "snakes := map[int]int{16: 6, 47: 26}\nladders := map[int]int{\n4: 14,\n9: 31,\n}",
    "Java puts": `class Board {\nMap<Integer, Integer> ladders = new HashMap<>();\nBoard() {\n${lines((from, to, kind) => `${kind}s.put(${from}, ${to});`)}\n}\n}`,
    "Java objects": lines((from, to, kind) => `all.add(new ${kind === "snake" ? "Snake" : "Ladder"}(${from}, ${to}));`),
    "Kotlin": "val jumps = mapOf(4 to 14, 9 to 31, 16 to 6, 47 to 26)",
    "C++": "map<int,int> m = {{4,14},{9,31},\n{16,6},{47,26}};",
    "PHP": `$config = ['jumps' => [\n${lines((from, to) => `[\n'start' => ${from},\n'end' => ${to},\n],`)}\n]];`,
    "assignments": lines((from, to) => `board[${from}] = ${to};`),
    "switch": lines((from, to) => `case ${from}: return ${to};`),
    "R": "starting = c(4, 9, 16, 47),\n ending = c(14, 31, 6, 26)",
    "counted lists": "2\n16 6\n47 26\n2\n4 14\n9 31\n2\nAda\nBen",
    "a case of a puzzle": "1\n2\n4 14\n9 31\n2\n16 6\n47 26",
    "both counts first": "1\n2,2\n4,14 9,31\n16,6 47,26",
    "three counts, then rolls": `1\n2 4 3\n${lines((from, to) => `${from} ${to}`)}\n3\n4\n5`,
    "one counted line": "4\n4 14 9 31 16 6 47 26",
    "a puzzle's end mark": `${lines((from, to) => `${from} ${to}`)}\n0 0`,
    "kinds numbered apart": "Ladder 1 4 14\nLadder 2 9 31\nSnake 1 16 6\nSnake 2 47 26",
    "joined initials": "L4-14 L9-31 S16-6 S47-26",
    "a range of squares": "Squares 1-100\nLadders: 4-14, 9-31\nSnakes: 16-6, 47-26",
    "a dated title": `Saved 25/12/26\n${lines((from, to) => `${from},${to}`)}`,
    "headings in Spanish": `destino;origen\n${lines((from, to) => `${to};${from}`)}`,
    "titles and headings in Spanish": "Escaleras,,Serpientes\nInicio,Fin,Cabeza,Cola\n4,14,16,6\n9,31,47,26",
    "a column of dates": `from,to,added\n${lines((from, to) => `${from},${to},3-Feb`)}`,
    "SQL": "INSERT INTO jumps (id, end_square, start_square) VALUES\n(1, 14, 4),\n(2, 31, 9),\n(3, 6, 16),\n(4, 26, 47);",
    "C arrays": "int from[4] = {4, 9, 16, 47};\nint to[4] = {14, 31, 6, 26};",
    "quoted keys": lines((from, to) => `board["${from}"] = "${to}";`),
    "Fortran": lines((from, to) => `board(${from}) = ${to}`),
    "titles side by side": "Snakes,,,Ladders,\nTop,Bottom,,Top,Bottom\n16,6,,14,4\n47,26,,31,9",
    "side by side, staggered": "Ladders;;Snakes;\nFrom;To;From;To\n4;14;;\n;;16;6\n9;31;47;26",
    "side by side, with types": "Type,From,To,Type,From,To\nladder,4,14,snake,16,6\nsnake,47,26,ladder,9,31",
    "side by side, titles alone": "Ladders\t\tSnakes\n4\t14\t\t\n9\t31\t16\t6\n\t\t47\t26",
    "side by side, a cell each": "Ladders,Snakes\n4-14,16 to 6\n9-31,\n,47-26",
    "side by side, spaced": "Ladders      Snakes\nBottom Top   Top Bottom\n4 14   16 6\n9 31   47 26",
    "one start for both": "Square,Ladder to,Snake to\n3,,\n4,14,\n9,31,\n16,,6\n47,,26",
    "titles inside a sheet": "Top,Bottom\nLadders,\n14,4\n31,9\nOur nasty snakes:,\n16,6\n47,26",
    "the size of a die": JSON.stringify({ dice: { size: 6 }, jumps: pairs }),
  }))("%s", (_, file) => expect(summary(file)).toBe(SAMPLE));

  // biome-ignore format: one sentence a line
  test.each([
    "For 2 to 4 players.",
    "2-4 players",
    "Ages 3-7",
    "A game takes 10 to 20 minutes",
    "Roll a 6 to start, then move 1 to 6 squares.",
    "If you roll a 6 you get 1 more turn.",
    "There are 2 ladders and 3 snakes.",
    "A ladder lifts you 10 to 22 squares.",
    "Snakes can start anywhere from 10 to 12.",
    "Made by class 5 in room 12",
    "Climb from the foot of a ladder to its top.",
    "Start at the bottom, finish at the top",
    "Go from bottom to top",
    "Snakes take you from head to tail, ladders from bottom to top.",
    "Snakes go down",
    "Every ladder leads from its base to its top end.",
    "Climb ladders, avoid snakes, reach the top", "The dice show 1 to 6.\nPlayers start on 0 and need a 6.",
  ])("the sentence %j is neither a jump nor a heading", (sentence) => {
    const named = "Ladders\n4 14\n9 31\nSnakes\n16 6\n47 26";
    const files = [named, "Our ladders go 4 to 14 and 9 to 31\nSnakes: 16 to 6, 47 to 26", lines((from, to) => `${from},${to}`), `from,to\n${lines((from, to) => `${from},${to}`)}`];
    for (const file of files) expect([summary(`${sentence}\n${file}`), summary(`${file}\n${sentence}`)]).toEqual([SAMPLE, SAMPLE]);
  });

  // biome-ignore format: one form a line
  test.each([
    "val finalSquare: Int = 48", "const GOAL: usize = 48;",
    "GOAL = 48", "const FINISH = 48;", "END = 48", "let lastCell = 48", "WINNING_POSITION = 48",
    "MAX_POS = 48", "The board has 48 squares", "Our board is 48 squares long.", "First to 48 wins!",
    "The squares are numbered 1 to 48.", "Start on 1 and race to 48.", "A 48-square board for 2 players",
    "class SnakeGame {\n  static final int GOAL = 48;\n}", "Last square: 48", "CELL_SIZE = 60\nfinal_square = 48",
  ])("the size in %j", (words) => {
    for (const jumps of ["ladders = {4: 14}\nsnakes = {47: 26}", "Ladders: 4 to 14\nSnakes: 47 to 26", "from,to\n4,14\n47,26"]) {
      expect([summary(`${words}\n${jumps}`), summary(`${jumps}\n${words}`)]).toEqual(Array(2).fill("48: 4-14 47-26"));
    }
  });

  test("encodings", () => {
    const sheet = `Plateau d'été\r\nfrom;to\r\n${lines((from, to) => `${from};${to}`).replaceAll("\n", "\r\n")}`;
    const little = Buffer.from(`\ufeff${sheet}`, "utf16le");
    const files = [
      `\ufeff${sheet}`,
      little,
      little.subarray(2),
      Buffer.from(little).swap16(),
      Buffer.from(sheet, "latin1"),
    ];
    for (const file of files) expect(summary(file)).toBe(SAMPLE);
    expect(summary(Buffer.from("arrivée;départ\n14;4", "latin1"))).toBe("100: 4-14");
    expect(summary(Buffer.from("4\x9614\n16 \x97 6", "latin1"))).toBe("100: 4-14 16-6");
  });
});

describe("guesses are named", () => {
  // biome-ignore format: one guess a line
  test.each([
    ["4 14\n130 150", "150: 4-14 130-150", "No size is given"],
    ["30\n3 22\n27 1", "30: 3-22 27-1", "Line 1: read as the size of the board, 30"],
    ["size: 6\n3: 22\n27: 1", "36: 3-22 27-1", "length of a side"],
    ["{5 => 10, 20 => -4}", "100: 5-15 20-16", "distance"],
    ["int N = 30;\nmoves[2] = 21;\nmoves[26] = 0;", "30: 3-22 27-1", "counts from 0"],
    ["[-1, 7, -1, -1, -1, -1, -1, 3, -1, -1, -1, -1]", "12: 2-7 8-3", "one entry for each square"],
    ['{"start":1,"end":30,"snakes":[[16,6]]}', "30: 16-6", "the size of the board"],
    ['{"47":null,"16":null,"4":14}', "100: 4-14", "left out square 47"],
    ["Square 4: go forward 10\nSquare 16: go back 10 spaces", "100: 4-14 16-6", "number of squares to move"],
    ["new Board(5, 6);\nladders.put(3, 22);", "30: 3-22", "the size of the board"],
    ["4 14\n4 14", "100: 4-14", "Line 2: left out a repeat"],
    ["Class 3 of 12\n4 14", "100: 4-14", 'Line 1: left out "Class 3 of 12"'],
    ["snakes = {16: 6}\nprizes = {5: 10}", "100: 16-6", 'Line 2: left out "prizes'],
    ["1,2\n4,14\n16,6\n17,7", "100: 1-2 4-14 16-6 17-7", "Line 1: read as a jump from 1 to 2"],
  ])("%j", (file, board, note) => {
    expect(summary(file)).toBe(board);
    expect(notesOf(file)).toContain(note);
  });

  test.each([
    "size,30\n3,22",
    "30 squares\n3 22",
    "#define GOAL 30\nboard[3] = 22;",
    "Board: 5x6\n3 22",
    "Board: 5 by 6\n3 22",
    '{"numberOfTiles":30,"ladders":[[3,22]]}',
  ])("a stated size needs no note: %j", (file) =>
    expect(read(file).value).toEqual({ board: { size: 30, jumps: [{ from: 3, to: 22 }] }, notes: [] }),
  );
});

describe("what is unclear is refused, with its line", () => {
  // biome-ignore format: one refusal a line
  test.each([
    ["ladder 4 14\nsnake 6 16", "Line 2: the snake from 6 to 16 goes up"],
    ["ladders:\n  4: 14\n  31: 9", "Line 3: the ladder from 31 to 9 goes down"],
    ["head,tail\n6,16", "Line 2: the snake from 6 to 16 goes up"],
    ['{\n"4": 14,\n"4": 20\n}', "Line 3: two jumps start on square 4"],
    ["4 14\n9 31 7", "Line 2: it isn't clear"],
    ["3\n4 14\n9 31", "Line 1: 3 stands alone"],
    ["2\n1\n4 14\n1\n16 6\n1\n5 15\n1\n17 7", "Line 1: 2 stands alone"],
    ["from,to\n4,14\n9,", "Line 3: this jump has only one end"],
    ["from,to\n4,1O", 'Line 2: "1O" under "to" isn\'t a square'],
    ["from;to\n4;1.000", 'Line 2: "1.000"'],
    ["size: 30\n4: 38", "Line 2: The jump from square 4 to 38 leaves the board"],
    ["4 14.5", "Line 1: The jump from square 4 to 14.5"],
    ["size 9000\n4 14", "Line 1: A board has 4 to 2500 squares"],
    ["from = [4, 9]\nto = [14]", "Line 2: this list doesn't line up"],
    ["[[4,14],\n[16,6", "Line 2: a bracket opens here and never closes"],
    ["a: &a [4, 14]\nb: [*a, *a]", "Line 2: a YAML alias"],
    ["[".repeat(5000), "far more than a board"],
    ['{"format":"snakes-and-ladders-board","version":3,"size":30}', "newer release"],
    ["Snakes\n7,17", "Line 2: the snake from 7 to 17 goes up"],
    ["Here are our snakes:\nfrom to\n7 17", "Line 3: the snake from 7 to 17 goes up"],
    ["Ladders,,Snakes,\nFrom,To,From,To\n4,14,7,17", "Line 3: the snake from 7 to 17 goes up"],
    ["Ladders,Snakes\n4-14,7-17", "Line 2: the snake from 7 to 17 goes up"],
    ["Ladders,,Snakes,\nFrom,To,From,To\n9,,54,", "Line 3: this jump has only one end, 9"],
    ["Ladders,,Snakes,\n4,14,17,7\n,31,54,", "Line 3: this jump has only one end, 31"],
    ["4,14,17,7\n9,,,34", "which columns belong together"],
    ["1,4,14\n2,9,31", "which columns belong together"],
    ["Ladders,,Snakes\nFrom,To,Kop,Staart\n4,14,16,6", "Line 3: the headings above"],
    ["Ladders,Snakes\n9-31,16-Jun", 'Line 2: "16-Jun" is a date'],
    ["From,4,,16,20\nTo,14,31,,25", "Line 2: this list doesn't line up"],
    ["Top,Bottom\n17,7\n54,34", "Line 2: a top and a bottom could be a snake or a ladder"],
    ["Bottom,Top,,Top,Bottom\n4,14,,17,7", "Line 2: a top and a bottom could be"],
    ["[4, 9, 16, 47]\n[14, 31, 6, 26]", "Line 2: it isn't clear"],
    ["jumps = [4 9 16 47; 14 31 6 26];", "Line 1: it isn't clear"],
    ["[[-1,-1,-1],[-1,9,2],[-1,5,-1]]", "Line 1: it isn't clear"],
    ["4-14\n9 -3", "Line 2: The jump from square 9 to -3"],
    ["%PDF-1.4 4 14", "neither text nor"],
    ["", "No snakes or ladders"],
    ["Dear diary", "No snakes or ladders"],
  ])("%#: %j", (file, message) => expect(summary(file)).toContain(message));
});

test("the person's choice of columns, first row and separator replaces the guess", () => {
  const jumps = (text, choices) =>
    importBoard(text, choices)
      .result.value.board.jumps.map(({ from, to }) => `${from}-${to}`)
      .join(" ");
  expect(importBoard("1,4,14\n2,16,6").table).toMatchObject({ separator: ",", uses: [null, null, null] });
  expect(jumps("1,4,14\n2,16,6", { uses: [null, "from", "to"] })).toBe("4-14 16-6");
  expect(jumps("4,14,,16,6\n9,31,,,", { uses: ["from", "to", null, "from", "to"] })).toBe("4-14 16-6 9-31");
  expect(importBoard("Snakes\nBottom;Top\n6;16").table).toMatchObject({ firstRow: 3, uses: ["to", "from"] });
  expect(jumps("from,to\n14,4", { uses: ["to", "from"] })).toBe("4-14");
  expect(jumps("90 2\n4 14\n16 6", { firstRow: 2 })).toBe("4-14 16-6");
  expect(jumps("4/14\n16/6", { separator: "/" })).toBe("4-14 16-6");
});

const boards = fc.integer({ min: 4, max: 2500 }).chain((size) =>
  fc
    .uniqueArray(fc.record({ from: fc.integer({ min: 1, max: size - 1 }), to: fc.integer({ min: 1, max: size }) }), {
      selector: (jump) => jump.from,
    })
    .map((jumps) => ({ size, jumps: jumps.filter(({ from, to }) => from !== to).map((jump) => ({ ...jump })) })),
);

test("export, then import, gives the same board and no notes", () => {
  const names = fc.oneof(fc.string({ minLength: 1 }), fc.constantFrom("snake 3 to 9", "[".repeat(60), "size: 12"));
  fc.assert(
    fc.property(boards, names, (board, name) => {
      expect(read(boardToJson(name, board)).value).toEqual({ board, name, notes: [] });
      expect(read(boardToCsv(board)).value).toEqual({ board, notes: [] });
    }),
    { seed: 6, numRuns: 300 },
  );
});

test("any bytes give a valid board or a refusal", () => {
  const pieces = [
    ..."[]{}(),;:-=#*&!|>?\"'\t\n\n  ",
    "4",
    "14",
    "-1",
    "0",
    "1e999",
    "snake",
    "ladders",
    "from",
    "to",
    "size",
    "- ",
    ": ",
  ];
  const soup = fc
    .array(fc.constantFrom(...pieces), { maxLength: 40, size: "max" })
    .map((parts) => Buffer.from(parts.join("")));
  fc.assert(
    fc.property(fc.oneof(fc.uint8Array(), soup, soup), (bytes) => {
      const result = read(bytes);
      if (result.ok) expect(boardProblems(result.value.board, { chains: false })).toEqual([]);
      else expect(inEnglish(result.error)).not.toMatch(/undefined|NaN/);
    }),
    { seed: 6, numRuns: 2000 },
  );
});
