import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { textOf } from "@/lib/files/text";
import { inEnglish } from "@/lib/server/i18n/translator";
import { cardProblem, tidyCard } from "./check-cards";
import { importDeck, readDeck } from "./read-deck";
import { deckToCsv } from "./write-deck";

function summary(text: string) {
  const read = readDeck(text);
  if (!read.ok) return inEnglish(read.error);
  return read.value.deck.cards
    .map(({ prompt, right, wrong }) => [prompt, ...right.map((a) => `+${a}`), ...wrong.map((a) => `-${a}`)].join(" "))
    .join(" / ");
}

const notesOf = (text: string) => readDeck(text).value.notes.map(inEnglish).join("\n");

describe("a word list", () => {
  // biome-ignore format: one form a line
  test.each([
    ...["\t", ",", ", ", ";", " - ", " = ", ": ", "|"].map((joint) => `rouge${joint}red\r\n\r\nété${joint}summer, the season\r\n`),
    "rouge,red;été,summer, the season",
    "```csv\nFrench word,Translation\nrouge,red\nété,summer, the season\n```",
    "Q,A\nrouge,red\nété,\"summer, the season\"",
    "Q: rouge\nA: red\n\nQ: été\nA: summer, the season",
    "Week 3\nFrage 1: rouge\nAntwort: red\nFrage 2: été\nAntwort: summer, the season",
    "1. rouge - red\n2. été - summer, the season",
    "• rouge: red\n• été: summer, the season",
    "Week 3\nrouge\tred\nété\tsummer, the season",
    "Français\tAnglais\nrouge\tred\nété\tsummer, the season",
    '\ufeffsep=,\n,rouge,red,\n,été,"summer, the season",',
    "1\trouge\tred\n2\tété\tsummer, the season",
    "Colours;;\nNr;Antwort;Frage\n1;red;rouge\n;;\n2;summer, the season;été\n3;;",
    ...["////", " => ", "~", ";;", "→", "-", " / "].map((joint) => `rouge${joint}red\nété${joint}summer, the season`),
    "Yoruba,English\nrouge,red\nété,\"summer, the season\"",
    "Klingon;English;Notes\nrouge;red;x\nété;summer, the season;",
    "rouge::red##été::summer, the season",
    "- rouge – red\nété -summer, the season",
    "rouge\nred\n\nété\nsummer, the season",
    "Q: rouge A: red\nQ: été A: summer, the season",
    "LEÇON;FR;EN;NATURE\n1;rouge;red;adj\n1;été;summer, the season;nom",
    "id\tword\tipa\tmeaning_en\texample sentence\n7\trouge\tʁuʒ\tred\tIl est rouge.\n9\tété\tete\tsummer, the season\t",
    "Unit 1\trouge\tred\tadjective\nUnit 1\tété\tsummer, the season\tnoun",
    "#separator:Pipe\n#deck column:1\nFrench|<i>rouge</i>[sound:r.mp3]|red|x\nFrench|&eacute;t&#233;|summer,<br>the season|\nFrench|<img src=a.png>|sea|",
    "rouge {=red}\n\n// seasons\n::2:: été {=summer, the season#Yes!}",
    "| Term | Definition |\n|---|---|\n| rouge | red |\n| été | summer, the season |",
  ])("%j", (text) => expect(summary(text)).toBe("rouge +red / été +summer, the season"));

  // biome-ignore format: one form a line
  test.each([
    ['"To be" is\ta verb\n5" nail\tun clou', '"To be" is +a verb / 5" nail +un clou'],
    ["cat，猫\ndog，狗", "cat +猫 / dog +狗"],
    ["قطة، cat\nكلب، dog", "قطة +cat / كلب +dog"],
    ["如果你赢了，你会做什么？", "如果你赢了，你会做什么？"],
    ["7 - 3,4\n9 - 2,7", "7 - 3 +4 / 9 - 2 +7"],
    ["français\tFrench\nword\tmot", "français +French / word +mot"],
    ["If you won, what would you do?\nLast year, where did you go?", "If you won, what would you do? / Last year, where did you go?"],
    ["Questions\nDescribe 1,000 years in a word.\nSing.", "Describe 1,000 years in a word. / Sing."],
    ["Capital of Peru? Lima\nAnd of Chad? N'Djamena", "Capital of Peru? +Lima / And of Chad? +N'Djamena"],
    ["Do you swim? Say why.\nDo you ski? Where?", "Do you swim? Say why. / Do you ski? Where?"],
    ["1. - erste\n2. - zweite", "1. +erste / 2. +zweite"],
    ["- 3 + 4,1\n- 2 + 7,5", "- 3 + 4 +1 / - 2 + 7 +5"],
    ["cat: chat\nquestion: question\nanswer: réponse\ndog: chien", "cat +chat / question +question / answer +réponse / dog +chien"],
    ["12 - 5=7\n8 - 6=2", "12 - 5 +7 / 8 - 6 +2"],
    ["12 - 5\n8 - 6", "12 - 5 / 8 - 6"],
    ["half = 0,5\nquarter = 0,25", "half +0,5 / quarter +0,25"],
    ["Element / Symbol\nIron / Fe", "Iron +Fe"],
    ["猫 cat\n狗 dog", "猫 +cat / 狗 +dog"],
    ["Name a well-known river.\nRead your e-mail aloud.", "Name a well-known river. / Read your e-mail aloud."],
    ["A: ant\nB: bee", "A +ant / B +bee"],
    ["#html:true\n{{c1::Oslo::a city}} is in Norway.\t", "_____ is in Norway. +Oslo"],
    ["Ice is hot.{F}\n\nBees make {=honey} all day.\n\nSing.{}", "Ice is hot. +False -True / Bees make _____ all day. +honey / Sing."],
    ["Say hello.\nrouge\tred", "Say hello. / rouge +red"],
  ])("%j", (text, cards) => expect(summary(text)).toBe(cards));
});

describe("multiple choice", () => {
  const kahoot = [
    "\tQuiz template",
    "\tAdd questions, at least two answer alternatives, time limit and choose correct answers.",
    "",
    "\tQuestion - max 120 characters\tAnswer 1 - max 75 characters\tAnswer 2 - max 75 characters\tAnswer 3 - max 75 characters\tAnswer 4 - max 75 characters\tTime limit (sec) – 5, 10, 20\tCorrect answer(s) - choose at least one",
    "1\tA prime?\t9\t2\t\t1\t20\t2",
    "2\tA planet?\tMars\tSun\tVenus\t\t20\t1, 3",
    "3\t\t\t\t\t\t20\t",
  ];

  // biome-ignore format: one form a line
  test.each([
    kahoot.join("\n"),
    '"Import\nTemplate",,\nQuestion #,Question Text,Answer 1,Answer 2,"Answer 3\n(Optional)",Time Limit (sec),"Correct Answer(s)\n(Only include Answer #)"\n1,A prime?,9,2,1,20,2.0\n2,A planet?,Mars,Sun,Venus,20,1.3\n3,,,,,,',
    "Question;A;B;C;Answer\nA prime?;9;2;1;b\nA planet?;Mars;Sun;Venus;A and C",
    "Question,Correct answer,Also correct,Incorrect answer 1,Incorrect answer 2\nA prime?,2,,9,1\nA planet?,Mars,Venus,Sun,",
    "Q1. A prime?\nA: 9\nB: 2\nC: 1\nVastaus: B\nQ2. A planet?\nA: Mars\nB: Sun\nC: Venus\nLösung: A und C",
    "1. A prime?\n(a) 9\n(b) 2 (richtig)\n(c) 1\n2. A planet?\n*a) Mars\nb) Sun\nc) Venus ✓",
    "# Quiz\n\n## Question 1\n**A prime?**\n- A) 9\n- B) 2\n- C) 1\n\n**Answer:** B) 2\n**Explanation:** 1 isn't.\n\n## Question 2\nA planet?\n- [x] Mars\n- [ ] Sun\n- [x] Venus",
    "A prime? {~9 =2 ~1}\n\nA planet? {\n~%50%Mars\n~%-100%Sun\n~%50%Venus\n}",
    "Question Text,Question Type,Option 1,Option 2,Option 3,Correct Answer\nAsk (required),Kind,One (required),Two (optional),,Which\nA prime?,Multiple Choice,9,2,1,2\nFun?,Poll,Yes,No,,\nA planet?,Checkbox,Mars,Sun,Venus,\"1,3\"",
    "A prime?\t9\t2\t1\tB\nA planet?\tMars\tSun\tVenus\tA,C",
    "Science quiz\n\nA prime?\nA. 9\nB. 2\nC. 1\nANSWER: B\nA planet?\n\na) Mars\nb) Sun\nc) Venus\n\nAnswer: A, C\n",
  ])("%#", (text) => expect(summary(text)).toBe("A prime? +2 -9 -1 / A planet? +Mars +Venus -Sun"));

  test("a key names a column by its heading", () => {
    expect(summary("Correct,Answer 2,Answer 1,Question\n2,Whale,Frog,A mammal?")).toBe("A mammal? +Whale -Frog");
  });

  test("a key is a choice's own text when the headings or the other rows show it", () => {
    expect(summary("Question,Option A,Option B,Answer\n3 - 1,2,1,2")).toBe("3 - 1 +2 -1");
    expect(summary("Question,Option 1,Option 2,Answer\n3 - 1,2,1,2\n3 + 4,8,7,7")).toBe("3 - 1 +2 -1 / 3 + 4 +7 -8");
    expect(notesOf("Question,Option 1,Option 2,Answer\n3 - 1,2,1,2")).toContain('Row 2: read "2" as a place');
  });
});

test("the person's choice of columns, first row and separator replaces the guess", () => {
  const cards = (text, choices) => importDeck(text, choices).result.value.deck.cards;
  const list = "猫\tねこ\tcat\n犬\tいぬ\tdog";
  expect(importDeck(list).table).toMatchObject({ separator: "\t", firstRow: 1, uses: ["question", null, null] });
  expect(cards(list, { uses: ["right", "wrong", "question"], firstRow: 2 })).toEqual([
    { prompt: "dog", right: ["犬"], wrong: ["いぬ"] },
  ]);
  expect(cards("front,back\nup,down", { firstRow: 1 })).toHaveLength(2);
  expect(cards("a, b is c", { separator: " is " })).toEqual([{ prompt: "a, b", right: ["c"], wrong: [] }]);
  expect(cards("up, down", { separator: "" })).toEqual([{ prompt: "up, down", right: [], wrong: [] }]);
});

// biome-ignore format: one note a line
test.each([
  ["Week 3\nrouge\tred", 'Row 1: left out "Week 3"'],
  ["Question,Answer,Hint\nrouge,red,blood", 'Left out the column "Hint"'],
  ["front\tback\nup\tdown", 'Row 1: left out "front, back"'],
  ["rouge\tred\nbleu", "Row 2: there is no answer"],
  ["rouge - red\n\nUnit 2\nbleu - blue", 'Row 3: left out "Unit 2"'],
])("%j is noted", (text, note) => expect(notesOf(text)).toContain(note));

// biome-ignore format: one refusal a line
test.each([
  ['"Two\nlines",,,\nQuestion,Answer 1,Answer 2,Correct answer(s)\nOdd?,3,4,3', 'Row 3: the right answer is given as "3"'],
  ["Question,Answer 1,Answer 2,Answer 3,Correct\nOdd?,5,4,,3", "Row 2: the right answer is given as"],
  ["Question,Answer 1,Answer 2,Correct\nOdd?,3,4,", "Row 2: no answer is marked as right"],
  ["Question,Answer 1,Answer 2\nOdd?,3,4", "No column says which answer is right"],
  ["Answer 1,Answer 2,Correct\n3,4,1", "No column holds the questions"],
  ["猫\tねこ\tcat\n犬\tいぬ\tdog", "which column holds the answers"],
  ["Odd?,3,4,6\nEven?,2,5,7", "which column holds the answers"],
  ["cat-chat\nT-shirt-tee-shirt\ndog-chien", "Row 2: it isn't clear where the answer"],
  ["Odd?\n1) 3\n2) 4\nAnswer: 1\nEven?\n1) 3\n2) 4\nAnswer: 2", "Row 4: the choices should be lettered"],
  ["Odd?\nA. 3\nB. 4\nAnswer: A) 4", "Row 4: the right answer is given as"],
  ["Odd? {=3 ~4", "Row 1: this question needs one pair"],
  ["https://example.org/sets/12\n", "This is a link"],
  ['<?xml version="1.0"?>\n<quiz/>', "This is XML"],
  [`Question,${"Answer 1,".repeat(5000)}Correct\n${"a,b\n".repeat(5000)}`, "No column says which"],
  ["Question,Answer\n,red", "Row 2: the question is missing"],
  ["Question,Answer\nHalf of 1,000?,500", 'Row 2: "500" has no heading'],
  ['Question,Answer\n"rouge,red\nbleu,blue', "Row 2: a quotation mark"],
  ["Odd?\nA. 3\nB. 4\nEven?\nA. 3\nB. 4\nANSWER: B", "Row 1: this question needs a line"],
  ["Odd?\nA. 3\nB. 4", "Row 1: this question needs a line"],
  ["Odd?\nA. 3\nB. 4\nANSWER: C", "Row 4: the right answer is given as"],
  ["Odd?\nA. 3\nC. 4\nANSWER: A", "Row 3: the choices should be lettered"],
  [`${"long ".repeat(101)}\tred`, "Row 1: a question can have at most 500"],
  ["rouge\tred\n".repeat(501), "Row 501: A deck can have at most 500"],
  [textOf(Buffer.from("rouge,red\nété,summer", "latin1")).value.text, "Row 2: some letters can't be read"],
  ['{"cards":[]}', "This is JSON"],
  [" \n,,", "No cards were found"],
])("refusal %#", (text, message) => expect(summary(text)).toContain(message));

test("an export holds no formula, and imports as the same cards", () => {
  const text = fc.oneof(fc.string(), fc.constantFrom("=1+1", "'=A1", "-3", "@x", "a;=b", "---", "Question", "猫"));
  const card = fc
    .record({ prompt: text, right: fc.array(text, { maxLength: 3 }), wrong: fc.array(text, { maxLength: 3 }) })
    .map(tidyCard)
    .filter((each) => cardProblem(each) === null);
  fc.assert(
    fc.property(fc.array(card, { minLength: 1 }), (cards) => {
      const csv = deckToCsv(cards);
      expect(csv).not.toMatch(/(^|(?<!")",)"[=+\-@]/m);
      expect(readDeck(csv).value.deck.cards).toEqual(cards);
    }),
    { seed: 15, numRuns: 200 },
  );
});
