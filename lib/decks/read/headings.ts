import { anyOf, wordsIn } from "@/lib/files/table";

// The words that head a column of a deck, or label a line of a quiz.

/**
 * A quiz has a `question` with `right` and `wrong` answers or with `choice`s, and maybe a `type`. A word list has a
 * `term` and its `meaning`, or a column for each `language`. A card has no place for an `aside`.
 */
export type Kind = "question" | "right" | "wrong" | "choice" | "type" | "term" | "meaning" | "language" | "aside";

export type Heading = { kind: Kind | null; language?: string };

const QUESTION = anyOf(`question q prompt pregunta enunciado frage aufgabe pergunta questão domanda vraag pytanie fråga
  soru otázka soal pertanyaan câu-hỏi câu вопрос питання प्रश्न सवाल سؤال السؤال 问题 题目 题干 問題 문제 질문`);
export const ANSWER = anyOf(`answer ans solution respuesta solución réponse antwort lösung resposta gabarito risposta
  antwoord odpowiedź svar cevap odpověď jawaban kunci đáp-án ответ відповідь उत्तर जवाब إجابة الإجابة جواب الجواب 答案
  答え 解答 정답 답`);
export const RIGHT = anyOf(`correct correcta correcto correcte right accepted alternate bonne vrai richtig richtige
  korrekt correta correto certa corretta esatta juiste poprawna prawidłowa rätt doğru správná benar đúng правильный
  верный правильна सही صحيح صحيحة الصحيحة 正确 正確 正解`);
const WRONG = anyOf(`incorrect incorrecta incorrecte wrong false mauvaise fausse falsch falsche incorreta errada
  sbagliata fout неправильный неверный गलत خاطئة الخاطئة 错误`);
const CHOICE = anyOf(`option opt choice alternative opción choix proposition auswahl opção alternativa opzione optie
  opcja seçenek pilihan вариант विकल्प خيار الخيار 选项 選項 選択肢`);
const TERM =
  anyOf(`term word front vocabulary vocab phrase expression idiom verb noun adjective headword lemma infinitive infinitivo infinitif infinitiv concept
  keyword source palabra término vocablo concepto verbo mot terme verbe vocabulaire recto begriff wort vokabel
  fremdsprache vorderseite palavra termo frente parola termine woord begrip słowo słówko ord kelime slovo kata từ
  từ-vựng слово термин शब्द كلمة الكلمة المصطلح kanji hanzi character simplified 单词 词语 词汇 生词 汉字 単語 漢字 단어`);
const MEANING = anyOf(`meaning definition translation gloss def significado definición traducción définition traduction
  signification sens bedeutung übersetzung definição tradução traduzione significato definizione vertaling betekenis
  tłumaczenie znaczenie översättning anlam anlamı překlad arti nghĩa перевод значение определение переклад अर्थ अनुवाद
  परिभाषा معنى المعنى الترجمة التعريف 意思 释义 翻译 含义 意味 訳 뜻 의미`);
const BACK = anyOf("back verso reverso rückseite target");
const ASIDE = anyOf(`no nr n num number id index rank unit lesson chapter week page level cefr topic theme category
  subject section deck tag group set class type pos speech gender article plural example sentence note comment hint
  explanation rationale feedback difficulty time timer image picture audio sound link url point score frequency
  pronunciation phonetic ipa transcription transliteration romanization reading pinyin romaji kana hiragana furigana
  traditional unidad lección tema nivel categoría tipo género ejemplo nota explicación unité leçon chapitre niveau
  catégorie genre nature exemple remarque explication kapitel lektion einheit seite thema kategorie wortart genus artikel
  beispiel beispielsatz hinweis erklärung aussprache lautschrift unidade exemplo explicação esempio voorbeeld przykład
  stt пример тема урок транскрипция उदाहरण مثال 序号 单元 词性 音标 拼音 例句 解析 読み 品詞 例文 예문`);
const ORDINAL = "(?:\\d+|[a-l])";
const TEXT = "(?:s|n|text|texto)?";

// The first that fits decides. Headings are matched without spaces or punctuation.
const patterns: [Kind, string][] = [
  ["type", `${QUESTION}type`],
  ["aside", `${QUESTION}?${ASIDE}s?`],
  ["question", `${QUESTION}${TEXT}`],
  ["wrong", `(?:${ANSWER}?s?${WRONG}(?:${ANSWER}|${CHOICE})?|distractor|distraktor)s?${ORDINAL}?`],
  ["right", `(?:also)?(?:${ANSWER}|${CHOICE})?s?${RIGHT}(?:${ANSWER}|${CHOICE})?(?:s|letter)?${ORDINAL}?`],
  ["right", `${ANSWER}(?:${TEXT}|key)|key|kuncijawaban`],
  ["choice", `(?:${ANSWER}|${CHOICE}){1,2}${ORDINAL}|${CHOICE}(?:s|es|en)|[a-l]`],
  ["term", `${TERM}{1,2}${TEXT}`],
  ["meaning", `(?:${MEANING}|${BACK})${TEXT}1?`],
];
const matchers = patterns.map(([kind, pattern]) => ({ kind, matcher: new RegExp(`^(?:${pattern})$`, "u") }));
const ASIDE_WORD = new RegExp(`^${ASIDE}s?$`, "u");
const ANSWER_WORD = new RegExp(`^(?:${ANSWER}|${MEANING})s?$`, "u");

/** Pairs of headings that say what a list is about. */
const SUBJECTS = new RegExp(
  `^${anyOf(`country-capital countries-capitals country-capital-city state-capital país-capital pays-capitale
    land-hauptstadt element-symbol symbol-element event-date event-year date-event year-event singular-plural
    word-opposite word-synonym word-antonym infinitive-past infinitive-past-simple present-past problem-solution
    hiragana-romaji kana-romaji hanzi-pinyin column-1-column-2 spalte-1-spalte-2 field-1-field-2 side-1-side-2`)}$`,
  "u",
);

const LANGUAGES = `en es fr de pt hi ar zh it ja ru nl pl tr ko la el sv da nb fi cs sk hu ro bg uk vi th fa ur bn ta
  ca eu cy ga hr sr sw id he no`.split(/\s+/);
const OTHER_NAMES = {
  en: "eng",
  es: "esp spa castellano",
  fr: "fra fre",
  de: "ger deu",
  it: "ita",
  pt: "por",
  ru: "rus",
  la: "lat latein",
  ja: "jp jpn",
  zh: "cn mandarin 汉语",
  ko: "kr kor",
  fil: "tagalog",
};
let languagesByName: Map<string, string> | undefined;

/** Every language that has a code of two letters. */
function namedInEnglish(): [name: string, code: string][] {
  const names = new Intl.DisplayNames("en", { type: "language", fallback: "none" });
  const letters = [..."abcdefghijklmnopqrstuvwxyz"];
  const codes = letters.flatMap((first) => letters.map((second) => first + second));
  return codes.flatMap((code) => (names.of(code) ? [[wordsIn(names.of(code) ?? "").join(""), code]] : []));
}

function languageNamed(word: string): string | undefined {
  languagesByName ??= new Map([
    ...namedInEnglish(),
    ...LANGUAGES.flatMap((reader) => {
      const names = new Intl.DisplayNames(reader, { type: "language" });
      return LANGUAGES.map((code) => [wordsIn(names.of(code) ?? code).join(""), code] as const);
    }),
    // The last three codes are ordinary words too.
    ...LANGUAGES.slice(0, -3).map((code) => [code, code] as const),
    ...Object.entries(OTHER_NAMES).flatMap(([code, names]) => names.split(" ").map((name) => [name, code] as const)),
  ]);
  return languagesByName.get(word);
}

const LONGEST_HEADING = 200;

/** Kahoot and Blooket follow a heading with advice: "Answer 1 - max 75 characters", "Answer 3 (Optional)". */
export function headingWords(text: string): string[] {
  if (text.length > LONGEST_HEADING) return [];
  return wordsIn(text.replace(/(?<=\S)(?:\s[-–]\s|\s?[([（]|\s(?:max|choose)\b).*/is, "").replace(/[#№]/, " no "));
}

export function kindOf(words: readonly string[]): Kind | null {
  const joined = words.join("");
  return matchers.find(({ matcher }) => matcher.test(joined))?.kind ?? null;
}

/** Also knows "English word", "meaning_de" and "Example sentence". */
export function headingOf(text: string): Heading {
  const words = headingWords(text);
  if (words.length === 0 || words.length > 5) return { kind: null };
  const whole = languageNamed(words.join(""));
  if (whole) return { kind: "language", language: whole };
  const language = wordsIn(text).map(languageNamed).find(Boolean);
  // In "la question", "la" is no code of a language.
  const others = words.filter((word, at) => !languageNamed(word) || (at === 0 && /^\S\S /.test(text.trim())));
  const kind = kindOf(words) ?? kindOf(others) ?? (words.some((word) => ASIDE_WORD.test(word)) ? "aside" : null);
  return { kind: kind === "term" && language ? "language" : kind, language };
}

/** An "A" is a choice beside "B", and alone it is short for the answer. */
export function headingsOf(cells: readonly string[]): Heading[] {
  const headings = cells.map(headingOf);
  const isAlone = headings.filter(({ kind }) => kind === "choice" || kind === "right").length === 1;
  return headings.map((heading, at) => (isAlone && /^\s*a\s*$/i.test(cells[at] ?? "") ? { kind: "right" } : heading));
}

/** Two cells such as "Country, Capital" or "Riddle, Answer". But "la réponse, answer" is a card. */
export function headsTwoSides([first = "", second = ""]: readonly string[]): boolean {
  const [left, right] = [headingWords(first), headingWords(second)];
  if (SUBJECTS.test([...left, ...right].join(""))) return true;
  return ANSWER_WORD.test(right.join("")) && left.length <= 3 && !left.some((word) => ANSWER_WORD.test(word));
}
