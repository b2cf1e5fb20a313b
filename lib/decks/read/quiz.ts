import { anyOf, wordsIn } from "@/lib/files/table";
import { ANSWER, kindOf, RIGHT } from "./headings";
import { choiceCard, choiceNamed, leftOut, placeOf, placesIn, type ReadRow } from "./reading";

// A quiz typed as text or Markdown, of which Moodle's Aiken is one form: a question, maybe lettered choices, and the
// answer on a line of its own or marked beside its choice.

type Choice = { text: string; place: number | null; isMarked: boolean; isBold: boolean };

/** `label` and `value` are the two sides of a colon. `isApart` says that the line begins a paragraph. */
type Line = { row: number; text: string; label: string[]; value: string; isApart: boolean; choice: Choice | null };

type Question = { lines: Line[]; choices: Choice[] };

const LETTERED = /^(\*\s*)?[([（]?(\p{L})(?:\s?[)\]）:：、．]|\.(?!\p{L}\.)|\s[-–]\s|-\s)\s*(.*)$/u;
const NEXT_CHOICE = /\s+(?=\(?[b-f][.)]\s)/i;
const INLINE_ANSWER = /(?<=^Q\d*: .*\S) +(?=A: )|(?<=\?) +(?=Answer: )/i;
const TICK = /^\*(?!.*\*)|\s?(?<!\*.*)\*$|[✓✔✅☑]\ufe0f?/gu;
const REMARK = /\s*(?:[([（]([^()[\]（）]{1,30})[)\]）]|(?:<-+|←|\s[-–—])\s*([\p{L} ]{1,30}))[.!]?\s*$/u;
const SAYS_RIGHT = new RegExp(`^(?:${ANSWER}?${RIGHT}${ANSWER}?|${ANSWER}|x)$`, "u");
const KEY_LABEL = new RegExp(
  `^${anyOf("the la die a")}?(?:${ANSWER}?${RIGHT}${ANSWER}?|${ANSWER})s?(?:is|es|est|ist|e)?$`,
  "u",
);
const KEY_SENTENCE = /^(?:the )?(?:correct |right )?answer(?: is|\s?[-–=.])?\s+(?=\(?[a-l]\b)/i;
const NUMBER = /^(?:\d{1,3}(?:[.)]-?\s+|[.)](?=[\p{L}¿])|[、．]))/u;
const TAGS = /<summary>.*<\/summary>|<\/?(?:details|summary|p|b|strong|em|br)\s?\/?>/gi;
const LONGEST_LINE = 2000;

function choiceIn(text: string, box: string | undefined, isBold: boolean): Choice | null {
  const [, star, letter = "", rest] = LETTERED.exec(text.replace(/^[✓✔✅☑]\ufe0f?\s*/u, "*")) ?? [];
  const place = placeOf(letter);
  if (place < 0 && box === undefined) return null;
  const given = place < 0 ? text : (rest ?? "");
  const unticked = given.length > 1 ? given.replace(TICK, "").trim() : given;
  const [remark = "", inBrackets, afterArrow] = REMARK.exec(unticked) ?? [];
  const saysRight = SAYS_RIGHT.test(wordsIn(inBrackets ?? afterArrow ?? "").join("")) && !/^\(x\)$/.test(remark);
  const isMarked = saysRight || !!star || unticked !== given || /x/i.test(box ?? "");
  const shown = saysRight ? unticked.slice(0, -remark.length) : unticked;
  return { text: shown.replace(/\s*[❌✗✘]/u, ""), place: place < 0 ? null : place, isMarked, isBold };
}

/** The lines that hold anything, without Markdown's marks. Choices that share a line get one each. */
function linesOf(text: string): Line[] {
  let isApart = true;
  // Bullets are choices where one of them is marked as right.
  const bullets = text.match(/^[ \t]*[-*•] .{1,300}$/gm)?.map((line) => choiceIn(line.trim().slice(2), " ", false));
  const unlettered = bullets?.some((bullet) => bullet?.isMarked && bullet.place === null) ? " " : undefined;
  return text.split("\n").flatMap((raw, at) => {
    const line = raw.slice(0, LONGEST_LINE).replace(/^"(.*)"\t$/, (_, cell: string) => cell.replaceAll('""', '"'));
    const [, marks = "", box, rest = ""] =
      /^((?:[>•]\s*|#{1,6}\s+|[-+*]\s+)*)(?:\[([ xX])\]\s*)?(.*)$/s.exec(line.replace(/\s+/g, " ").trim()) ?? [];
    const bare = (/^\W*[a-l][.):]/i.test(rest) && !/<\/[bp]/.test(rest) ? rest : rest.replace(TAGS, ""))
      .replace(/\*\*(?=\S)(.+?)\*\*/g, "$1")
      .trim();
    const isTitle = marks.includes("#");
    if (/^[-*_=]*$/.test(bare)) {
      isApart = true;
      return [];
    }
    const inline = /^\(?a[.)]\s/i.test(bare) ? bare.split(NEXT_CHOICE) : [];
    const parts =
      inline.length > 2 && inline.every((part, place) => choiceIn(part, undefined, false)?.place === place)
        ? inline
        : bare.split(INLINE_ANSWER, 2);
    const lines = parts.map((part): Line => {
      const [, label = "", value = ""] =
        /^([^:：]{1,40})[:：]\s*(.*)$/.exec(part.replace(KEY_SENTENCE, "Answer: ").replace(NUMBER, "")) ?? [];
      const choice = choiceIn(
        part,
        box ?? (/[-*•]/.test(marks) ? unlettered : undefined),
        /^(?:\W?\w[.)] )?\*\*[^*]+\*\*$/.test(rest),
      );
      return { row: at + 1, text: part, label: wordsIn(label), value, isApart: isApart || isTitle, choice };
    });
    isApart = isTitle;
    return lines;
  });
}

/** "Question:", "Q1." or "Frage 3", and what follows it. Null for any other line. */
function afterQuestionLabel({ text }: Line): string | null {
  const [, word = "", rest = ""] =
    /^([\p{L}\p{M}]+)(?: ?#?\d+(?: \(.*\))?(?: ?[:：.)–-]|$)| ?[:：]|\.(?= ))\s*(.*)$/u.exec(
      text.replace(NUMBER, ""),
    ) ?? [];
  return kindOf(wordsIn(word)) === "question" || word === "P" ? rest : null;
}

/** The question among the lines above some choices or an answer. The others, such as a title, are left out. */
function promptOf(lines: Line[]): { row: number; prompt: string; notes: ReadRow[] } {
  const paragraph = Math.max(
    0,
    lines.findLastIndex(({ isApart }) => isApart),
  );
  const numbered = lines.flatMap(({ text }, at) => (NUMBER.test(text) ? at : []));
  const labelled = lines.findLastIndex((line) => afterQuestionLabel(line) !== null);
  const afterRemark = lines.findLastIndex(({ label }, at) => at < lines.length - 1 && kindOf(label) === "aside") + 1;
  const [onlyNumbered] = numbered.length === 1 ? numbered : [];
  const start = labelled >= 0 ? labelled : (onlyNumbered ?? Math.max(paragraph, afterRemark));
  const [first, ...more] = lines.slice(start);
  const opening = first ? (afterQuestionLabel(first) ?? first.text.replace(NUMBER, "")) : "";
  const joined = opening === "" ? more.slice(1) : more;
  return {
    row: first?.row ?? 1,
    prompt: [opening, ...more.map(({ text }) => text)].join(" "),
    notes: [
      ...lines.slice(0, start).map(({ row, text }) => leftOut(row, [text])),
      ...joined.map(({ row }): ReadRow => ({ row, note: { key: "deckFailures.read.joined" } })),
    ],
  };
}

/** "B", "A and C", "B) Jupiter" or "Jupiter". */
function pickedBy(key: string, texts: string[]): number[] | null {
  const bare = key.replace(TICK, "").trim();
  const [places, named] = [placesIn(bare), choiceNamed(bare, texts)];
  if (places && !(named && /\d/.test(bare))) return places;
  const [, letter = "", rest = ""] = /^\(?(\p{L})(?:[.):]|\s[-–—(])\s*(.*)/u.exec(bare) ?? [];
  // The letter and the words beside it must agree.
  const agrees = (choiceNamed(rest, texts)?.[0] ?? placeOf(letter)) === placeOf(letter);
  return named ?? (agrees ? placesIn(letter) : null);
}

function readQuestion({ lines, choices }: Question, key?: Line): ReadRow[] {
  const { row, prompt, notes } = promptOf(lines);
  const texts = choices.map(({ text }) => text);
  if (key && texts.length === 0) return [...notes, { row, card: { prompt, right: [key.value], wrong: [] } }];
  if (key) return [...notes, choiceCard(key.row, prompt, texts, key.value, pickedBy(key.value, texts))];
  const where = (sign: "isMarked" | "isBold"): number[] => choices.flatMap((choice, at) => (choice[sign] ? at : []));
  const marked = [where("isMarked"), where("isBold")].find(({ length }) => length > 0 && length < choices.length);
  if (!marked) return [{ row, problem: { key: "deckFailures.read.noAnswerLine" } }];
  return [...notes, choiceCard(row, prompt, texts, "", marked)];
}

function isKey({ label, value }: Line): boolean {
  return (
    value !== "" &&
    /^[ar]?$/.test(
      label
        .filter((word) => !/\d/.test(word))
        .join("")
        .replace(KEY_LABEL, ""),
    ) &&
    /\p{L}/u.test(label.join(""))
  );
}

function beginsChoices(line: Line, next: Line | undefined): boolean {
  const [first, second] = [line.choice, next?.choice];
  return !!first && !!second && (first.place ?? 0) === 0 && second.place !== 0;
}

function isQuiz(lines: Line[]): boolean {
  if (lines.some((line, at) => lines[at - 1]?.choice === null && beginsChoices(line, lines[at + 1]))) return true;
  // A word list may happen to hold "answer: la réponse", but only once.
  const labels = lines.filter((line, at) => at > 0 && isKey(line)).map(({ label }) => label[0]);
  return new Set(labels).size < labels.length || (labels.length > 0 && labels.length * 3 >= lines.length);
}

/** Null when the text isn't such a quiz. */
export function readQuiz(text: string): ReadRow[] | null {
  const lines = linesOf(text);
  if (!isQuiz(lines)) return null;
  const readings: ReadRow[] = [];
  let open: Question = { lines: [], choices: [] };
  const close = (key?: Line): void => {
    for (const reading of readQuestion(open, key)) readings.push(reading);
    open = { lines: [], choices: [] };
  };

  for (const [at, line] of lines.entries()) {
    const { row, choice, label, value } = line;
    const [next, last, count] = [lines[at + 1], open.choices.at(-1), open.choices.length];
    const previous = readings.at(-1)?.card;
    const keyFollows = (): boolean => lines.slice(at + 1, at + 3).some((other) => !other.choice && isKey(other));
    if (choice && (last ? (choice.place ?? count) === count : beginsChoices(line, next))) open.choices.push(choice);
    else if (last && choice) return [...readings, { row, problem: { key: "deckFailures.read.choiceOrder" } }];
    else if (previous && open.lines.length === 0 && (isKey(line) || kindOf(label) === "wrong")) {
      if (!isKey(line)) previous.wrong.push(value);
      else if (previous.wrong.length === 0) previous.right.push(value);
      else readings.push(leftOut(row, [line.text]));
    } else if (isKey(line)) {
      // Choices that are numbered or bulleted, and not lettered, would end up in the question.
      const listed = open.lines.slice(1).map((each) => each.text.replace(NUMBER, ""));
      const isNumbered = open.lines.slice(-2).every((each) => NUMBER.test(each.text));
      if (!last && listed.length > 1 && (isNumbered || choiceNamed(value, listed))) {
        return [...readings, { row, problem: { key: "deckFailures.read.choiceOrder" } }];
      }
      close(line);
    } else if (last && keyFollows() && kindOf(label) === "aside") readings.push(leftOut(row, [line.text]));
    // In a language that we don't know, the answer is still a word, a colon and a letter.
    else if (last && /^\p{L}$/u.test(value) && placeOf(value) >= 0 && !kindOf(label)) close(line);
    else if (last && !line.isApart && next && (next.choice?.place === count || (!next.choice && isKey(next))))
      last.text += ` ${line.text}`;
    else {
      if (last) close();
      open.lines.push(line);
    }
  }
  if (open.choices.length > 0) close();
  return [...readings, ...open.lines.map(({ row, text }) => leftOut(row, [text]))];
}
