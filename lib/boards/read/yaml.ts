import {
  isAlias,
  isCollection,
  isMap,
  isNode,
  isScalar,
  LineCounter,
  type Pair,
  parseDocument,
  type Scalar,
} from "yaml";
import type { Findings } from "./findings";
import { type Lexeme, scanText } from "./lexemes";
import { isFamiliar, wordsOf } from "./vocabulary";

const PLAIN_KEY = /^[\p{L}\p{N}_ .$-]+$/u;
const PROSE_KEY = /^(name|title|description|label|comment|notes?|author|format|message|text|\$schema)$/i;

/** The parser recurses, and no board nests anywhere near this deep. */
const TOO_DEEP = /^(?: {200}|(?:[ \t]*[-?:][ \t]){30})/m;

class NotData extends Error {}

function keyOf({ key }: Pair): string {
  // Such as `{4:14}` or `2 => 38`: code that happens to be YAML too.
  if (!isScalar(key) || !PLAIN_KEY.test(String(key.value))) throw new NotData();
  return String(key.value);
}

/** JSON or YAML, as lexemes. Null when the text is neither. Aliases are refused, so none is ever expanded. */
export function scanYaml(text: string, found: Findings): Lexeme[] | null {
  if (TOO_DEEP.test(text)) return null;
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, uniqueKeys: false, schema: "failsafe", prettyErrors: false });
  if (document.errors.length > 0 || !isCollection(document.contents)) return null;
  const lexemes: Lexeme[] = [];
  const lineOf = (node: unknown): number => lineCounter.linePos((isNode(node) && node.range?.[0]) || 0).line;
  const mark = (type: "open" | "close" | "break" | "link", node: unknown): void => {
    lexemes.push({ line: lineOf(node), type, text: { open: "[", close: "]", break: ",", link: ":" }[type] });
  };

  function addScalar(node: Scalar, inFlow: boolean): void {
    const source =
      node.type === "PLAIN" || node.type?.startsWith("BLOCK")
        ? text.slice(node.range?.[0], node.range?.[1])
        : String(node.value);
    // Such as `[(4, 14)]`, or `[4, // a ladder`.
    if (inFlow && node.type === "PLAIN" && /[()/\n]/.test(source)) throw new NotData();
    const scanned = scanText(source, lineOf(node));
    const isList = scanned.filter(({ type }) => type === "number").length > 1;
    if (isList) mark("open", node);
    for (const lexeme of scanned) lexemes.push(lexeme);
    if (isList) mark("close", node);
  }

  function addPair(pair: Pair, inFlow: boolean, depth: number): void {
    const key = keyOf(pair);
    const { value } = pair;
    if (isScalar(value) && PROSE_KEY.test(key)) {
      const isTitle = depth === 0 && /^(name|title)$/i.test(key);
      if (isTitle) found.name = String(value.value);
      // "name: snake" is a type, but "name: Snake pit 3" is only a name.
      if (
        isTitle ||
        key === "format" ||
        !wordsOf(String(value.value)).every(isFamiliar) ||
        /\d/.test(String(value.value))
      )
        return;
    }
    if (/^\d+$/.test(key) && (!value || (isScalar(value) && !/\d/.test(String(value.value))))) {
      found.note(lineOf(pair.key), "boardImport.notes.nowhere", { square: key });
      return;
    }
    for (const lexeme of scanText(key, lineOf(pair.key))) lexemes.push(lexeme);
    mark("link", pair.key);
    add(value, inFlow, depth + 1);
  }

  function add(node: unknown, inFlow: boolean, depth: number): void {
    if (isAlias(node)) found.refuse(lineOf(node), "boardFailures.read.alias");
    else if (isScalar(node)) addScalar(node, inFlow);
    else if (isCollection(node)) {
      mark("open", node);
      for (const item of node.items) {
        if (isMap(node)) addPair(item as Pair, node.flow === true, depth);
        else add(item, node.flow === true, depth + 1);
        mark("break", node);
      }
      mark("close", node);
    }
  }

  try {
    add(document.contents, false, 0);
    return lexemes;
  } catch (error) {
    if (error instanceof NotData) return null;
    throw error;
  }
}
