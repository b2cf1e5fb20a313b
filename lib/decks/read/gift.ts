import { withoutHtml } from "./anki";
import { GAP, leftOut, type ReadRow } from "./reading";

// Moodle's GIFT: "::Title:: Question {=right ~wrong}", with an empty line between questions.

const ANSWERS = /(?<!\\)\{((?:\\.|[^\\{}])*)\}/s;
const SIGN = /(?<!\\)\{\s*(?:[=~]|#\s*[-=\d]|(?:T|F|TRUE|FALSE)\s*[#}])/i;
const ANSWER = /(?<!\\)([=~])\s*(?:%(-?[\d.]+)%)?((?:\\.|[^\\=~])*)/gs;
const FEEDBACK = /(?<!\\)#.*/s;

function plain(text: string): string {
  const unescaped = text.replace(/\\(.)/g, (whole, sign: string) =>
    sign === "n" ? " " : /[~=#{}:\\]/.test(sign) ? sign : whole,
  );
  const bare = unescaped.trim().replace(/^\[(?:html|moodle|plain|markdown)\]/, "");
  return /^\s*\[html\]|<\/(?:p|b|i|em|strong|span)>|<br/.test(unescaped) ? withoutHtml(bare) : bare.trim();
}

function readQuestion(row: number, block: string): ReadRow[] {
  const text = block.replace(/^\s*::.*?(?<!\\)::/s, "");
  const found = ANSWERS.exec(text);
  if (!found) return [SIGN.test(text) ? { row, problem: { key: "deckFailures.read.gift" } } : leftOut(row, [text])];
  const [before, after] = [text.slice(0, found.index), text.slice(found.index + found[0].length)];
  if (ANSWERS.test(after)) return [{ row, problem: { key: "deckFailures.read.gift" } }];
  const prompt = plain(plain(after) === "" ? before : `${before}${GAP}${after}`);
  const inside = (found[1] ?? "").replace(/####.*/s, "").trim();
  const card = (right: string[], wrong: string[] = []): ReadRow[] => [{ row, card: { prompt, right, wrong } }];

  const truth = /^(?:(t|true)|f|false)\s*(?:#|$)/i.exec(inside);
  if (truth) return truth[1] ? card(["True"], ["False"]) : card(["False"], ["True"]);
  const isNumber = inside.startsWith("#");
  const listed = inside.replace(/^#\s*/, "").replace(/^(?=[^=~])/, "=");
  const answers = [...listed.matchAll(ANSWER)].map(([, sign, weight, answer = ""]) => ({
    weight: weight === undefined ? Number(sign === "=") * 100 : Number(weight),
    text: plain(answer.replace(FEEDBACK, "")),
    isChoice: sign === "~",
  }));
  const best = answers.reduce((most, { weight }) => Math.max(most, weight), 0);
  const right = answers.filter(({ weight }) => weight > 0 && (weight === 100 || best < 100)).map((each) => each.text);
  if (isNumber) {
    // A card can't hold a range, so only an exact number is kept.
    const exact = right.map((number) => number.replace(/:0*\.?0*$/, ""));
    return exact.some((number) => /:|\.\./.test(number)) ? [leftOut(row, [prompt])] : card(exact);
  }
  if (right.length > 1 && right.every((pair) => pair.includes("->"))) {
    const pairs = right.map((pair) => pair.split("->")).filter(([left]) => left?.trim());
    return pairs.map(([left = "", ...rest]) => ({ row, card: { prompt: left, right: [rest.join("->")], wrong: [] } }));
  }
  const wrong = answers.filter((each) => each.isChoice && !right.includes(each.text)).map((each) => each.text);
  return card(right, wrong);
}

/** Null when the text isn't GIFT. */
export function readGift(text: string): ReadRow[] | null {
  if (!SIGN.test(text) && !/^::.*::.*\{/m.test(text)) return null;
  const blocks: { row: number; text: string; isOpen: boolean; isAnswered: boolean }[] = [];
  let isApart = true;
  for (const [at, line] of text.split("\n").entries()) {
    if (/^\s*(?:\/\/|\$CATEGORY:)/i.test(line)) continue;
    let block = blocks.at(-1);
    if (line.trim() === "") isApart = !block?.isOpen;
    else {
      // Moodle asks for an empty line between questions, which people leave out.
      if (!block || isApart || (!block.isOpen && (line.startsWith("::") || block.isAnswered))) {
        block = { row: at + 1, text: "", isOpen: false, isAnswered: false };
        blocks.push(block);
      }
      const brace = line.match(/(?<!\\)[{}]/g)?.at(-1);
      Object.assign(block, {
        text: `${block.text}${line}\n`,
        isOpen: brace ? brace === "{" : block.isOpen,
        isAnswered: brace === "}",
      });
      isApart = false;
    }
  }
  return blocks.flatMap(({ row, text }) => readQuestion(row, text));
}
