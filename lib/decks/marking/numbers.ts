// One way to write each number, so that "2,5" meets "2.5" while "5²" stays apart from "52".

const DIGIT = /\p{Nd}/u;

/** Unicode keeps each script's digits in order from zero, in unbroken rows of ten. */
function westernDigit(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let zero = code;
  while (DIGIT.test(String.fromCodePoint(zero - 1))) zero--;
  return String((code - zero) % 10);
}

const UNIT_BEFORE_POWER = /(?<![a-z])(?:[kcdm]?m|ft|in|yd|s)$/;

/** Writes digits, powers and fractions as a plain keyboard would. Unicode's own folding would make "1½" into "11/2". */
export function typableNumbers(text: string): string {
  return text
    .replace(/(?![0-9])\p{Nd}/gu, westernDigit)
    .replace(/[⁰¹²³⁴-⁹]+[⁄/][₀-₉]+|[¼-¾⅐-⅞]/g, (fraction) => ` ${fraction.normalize("NFKC")}`)
    .replace(/[⁰¹²³⁴-⁹⁺⁻ⁿˣ]+|\^-?\d+[+-]?(?![\w(])/g, (raised, at: number, all: string) => {
      const power = raised.replace("^", "").normalize("NFKC");
      // The charge of "Ca²⁺" and the power of "cm²" are commonly typed on the line.
      const onTheLine = /[⁺⁻+-]$/.test(raised) || UNIT_BEFORE_POWER.test(all.slice(Math.max(0, at - 3), at));
      return onTheLine ? power : `^${power}`;
    })
    .replace(/(?<=\d)(?=[₀-₉])/g, "_")
    .replace(/(?<=\d ?)[º˚]/g, "°")
    .replaceAll("\u066B", ".")
    .replaceAll("\u066C", ",")
    .replaceAll("\u066A", "%");
}

/** In threes, or as in India: 1,00,000. */
const GROUPED = /^[1-9]\d{0,2}([.,'])(?:(?:\d{3}\1)*|(?:\d{2}\1)+)\d{3}$/;

function plainNumber(written: string): string {
  if (GROUPED.test(written)) return written.replace(/\D/g, "");
  const point = Math.max(written.lastIndexOf("."), written.lastIndexOf(","));
  if (point < 0) return written;
  const whole = written.slice(0, point);
  const isNumber = /^\d*$/.test(whole) || (GROUPED.test(whole) && !whole.includes(written.charAt(point)));
  // A date or a list, such as 1.2.2027 or 2,3,5.
  if (!isNumber) return written.replaceAll(",", ", ");
  const decimals = written.slice(point + 1).replace(/(?<!0)0+$/, "");
  return (whole.replace(/\D/g, "") || "0") + (decimals && `.${decimals}`);
}

/** Takes thousands separators and spare zeros out of every number, and gives it a decimal point. */
export function plainNumbers(text: string): string {
  return text
    .replace(/(?<![\d.,/])[1-9]\d{0,2}(?: \d{3})+(?![\d/])/g, (spaced) => spaced.replaceAll(" ", ""))
    .replace(/(?:(?<![\p{L}\d.,)])[.,])?\d+(?:[.,']\d+)*/gu, plainNumber)
    .replace(/(?<=\d) ?: ?(?=\d)/g, ":")
    .replace(/(?<![\d.:])0(?=\d:\d\d)/g, "")
    .replace(/(?<=\d ?)[x·⋅](?= ?\d)|[×⋅]/g, "*")
    .replace(/(\p{Sc}) ?(\d[\d.]*)/gu, (_, sign, amount: string) => amount.replace(/\.$/, "") + sign)
    .replaceAll("÷", "/")
    .replaceAll("≤", "<=")
    .replaceAll("≥", ">=");
}

/** What a decimal, a fraction, a mixed number or a percentage comes to. NaN for any other text. */
export function amountOf(text: string): number {
  const plain = plainNumbers(typableNumbers(text)).replace("⁄", "/").trim();
  const [, whole = "0", top, bottom] = /^(?:(\d+) +)?(\d+)\/(\d+)$/.exec(plain) ?? [];
  if (top) return Number(whole) + Number(top) / Number(bottom);
  return plain.endsWith("%") ? Number(plain.slice(0, -1)) / 100 : Number(plain);
}

/** Whether it is mathematics or chemistry, where brackets, dashes and slashes are part of the answer. */
export function isFormula(text: string): boolean {
  if (/[\p{L}\p{N})] ?[=<>≤≥] ?[-−\p{L}\p{N}(]|[\^√]/u.test(text)) return true;
  const hasWord = /[a-zà-ž]{3}|[A-Z][a-z]{2}|(?![\p{sc=Latin}\p{sc=Greek}])\p{L}|\p{sc=Greek}{2}/u.test(text);
  return !hasWord && (/[\p{N}+×÷*]/u.test(text) || !/\p{L}{2}/u.test(text));
}
