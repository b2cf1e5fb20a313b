import { languageCodes } from "@/lib/i18n/languages";

/**
 * What a column holds. `right` is a right answer or, beside choices, the key that picks one. An `aside` is something
 * that a quiz site asks for and a card has no place for.
 */
export type Role = "prompt" | "right" | "wrong" | "choice" | "aside";

const ANSWER = "(?:answer|respuesta|r[eé]ponse|antwort|resposta|उत्तर|(?:ال)?إجابة|(?:ال)?جواب|答案)";
const CHOICE = "(?:option|choice|opci[oó]n|choix|opção|alternativa|विकल्प|(?:ال)?خيار|选项)";
const RIGHT =
  "(?:also)?(?:correct[ae]?|right|accepted|alternat(?:iv)?e|bonne|richtige?|correta|certa|सही|(?:ال)?صحيحة|正确)";
const WRONG = "(?:incorrect[ae]?|wrong|mauvaise|falsche?|incorreta|errada|गलत|(?:ال)?خاطئة|错误)";
const ORDINAL = "(?:\\d+|[a-l])";

// The first that fits decides. Titles are matched in lower case, without spaces or punctuation.
const patterns: [Role, string][] = [
  ["aside", "(?:question|q)?(?:no|nr|n|number|id)?|(?:time|image|points).*"],
  [
    "prompt",
    "(?:question|prompt|term|word|front|pregunta|frage|begriff|pergunta|प्रश्न|(?:ال)?سؤال|问题|题目)(?:s|text)?",
  ],
  ["wrong", `(?:${ANSWER}?${WRONG}${ANSWER}?|distractor)s?${ORDINAL}?`],
  ["right", `${ANSWER}?${RIGHT}(?:${ANSWER}|${CHOICE})?s?${ORDINAL}?|${ANSWER}(?:s|key)?`],
  ["right", "(?:definition|meaning|translation|back|key|solution|lösung)s?"],
  ["choice", `(?:${ANSWER}|${CHOICE})${ORDINAL}|[a-l]`],
];
const matchers = patterns.map(([role, pattern]) => ({ role, matcher: new RegExp(`^(?:${pattern})$`, "u") }));

const LONGEST_TITLE = 200;

/** Kahoot and Blooket follow a title with advice: "Answer 1 - max 75 characters", "Answer 3 (Optional)". */
function bareTitle(title: string): string {
  return title
    .normalize("NFKC")
    .toLowerCase()
    .replace(/(?:\s[-–]\s|[([]|\bmax\b|\bchoose\b).*/s, "")
    .replace("#", "no")
    .replace(/[^\p{L}\p{M}\p{N}]/gu, "");
}

/** The number or letter that a choice's title ends in. */
export function labelOf(title: string): string {
  return /\d+$|.$/.exec(bareTitle(title))?.[0] ?? "";
}

export function roleOf(title: string): Role | null {
  if (title.trim() === "" || title.length > LONGEST_TITLE) return null;
  const bare = bareTitle(title);
  if (bare === "question" || bare === "q") return "prompt";
  return matchers.find(({ matcher }) => matcher.test(bare))?.role ?? null;
}

/** An "A" is a choice beside "B", and alone it is short for the answer. */
export function rolesOf(titles: readonly string[]): (Role | null)[] {
  const roles = titles.map(roleOf);
  const isAlone = roles.filter((role) => role === "choice" || role === "right").length === 1;
  return titles.map((title, at) => (isAlone && /^\s*a\s*$/i.test(title) ? "right" : (roles[at] ?? null)));
}

/** "Front, Back" heads Anki's cards, but is also the first of a list of opposites. */
export function mayBeCard(titles: readonly string[]): boolean {
  return titles.join() === "front,back";
}

const TAUGHT = "en es fr de pt hi ar zh it ja ru nl pl tr ko la".split(" ");
let languageNames: Map<string, string> | undefined;

/** "French, English" heads a word list, while "français, French" is one of its cards. */
export function namesTwoLanguages(titles: readonly string[]): boolean {
  languageNames ??= new Map(
    languageCodes.flatMap((reader) => {
      const names = new Intl.DisplayNames(reader, { type: "language" });
      return TAUGHT.map((code) => [String(names.of(code)).toLowerCase(), code] as const);
    }),
  );
  const [first, second] = titles.map((title) => languageNames?.get(title.trim().toLowerCase()));
  return titles.length === 2 && first !== undefined && second !== undefined && first !== second;
}
