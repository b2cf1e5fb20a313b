import type { Findings } from "./findings";
import type { Lexeme } from "./lexemes";
import { headingOf, isFamiliar, type Kind, kindOf, namesAKind, roleOf, wordsOf } from "./vocabulary";

export type Entry = {
  line: number;
  value: number;
  /** The words just before it, as written. */
  label: string;
  /** The punctuation since the number before. */
  joint: string;
  tie: "link" | "index" | null;
  /** The last kind named before it in its run. */
  kind: Kind | null;
};

/** Numbers that belong together: a line, or the inside of a pair of brackets. A comma carries it over a line's end. */
export type Run = {
  line: number;
  entries: Entry[];
  /** Every phrase in it that names no bracket. */
  phrases: string[];
  /** The words before the nearest bracket that has any. `called` says that they stand before its own "(". */
  name: string[];
  called: boolean;
  /** From the brackets around it, or the heading above it. */
  kind: Kind | null;
  /** The number that its bracket belongs to, as in `16: { to: 6 }`. */
  key?: Entry;
  depth: number;
};

type Frame = {
  run: Run;
  opened: number;
  heading: Kind | null;
  label: string[];
  joint: string;
  tie: Entry["tie"];
  kind: Kind | null;
};

const LONGEST_LABEL = 12;

/** Whether these are numbers alone, with no words before them and nothing that ties them into pairs. */
export function isBare(entries: readonly Entry[]): boolean {
  return entries.every(({ label, tie }) => label === "" && tie === null);
}

function frameFor(run: Omit<Run, "entries" | "phrases">, opened: number): Frame {
  return {
    run: { ...run, entries: [], phrases: [] },
    opened,
    heading: null,
    label: [],
    joint: "",
    tie: null,
    kind: null,
  };
}

/** Ends the phrase in progress, and gives it. */
function takePhrase(frame: Frame): string {
  const phrase = frame.label.slice(-LONGEST_LABEL).join(" ");
  frame.label = [];
  if (phrase) frame.run.phrases.push(phrase);
  if (namesAKind(wordsOf(phrase))) frame.kind = kindOf(wordsOf(phrase));
  return phrase;
}

function openBracket(parent: Frame, lexeme: Lexeme & { text: string }): Frame {
  const name = wordsOf(parent.label.slice(-LONGEST_LABEL).join(" "));
  const { entries } = parent.run;
  const isKey = parent.tie !== null && name.length === 0;
  const key = isKey
    ? entries.pop()
    : entries.slice(0, 4).find(({ label }) => /^id$/i.test(label) || roleOf(wordsOf(label)) === "cell");
  // In "Snakes: (16, 6), (47, 26)" the word goes on to later brackets, but in code the next name replaces it.
  if (name.length > 0) parent.kind = kindOf(name);
  const kind = namesAKind(name) ? kindOf(name) : (parent.kind ?? parent.heading ?? parent.run.kind);
  const called = lexeme.text === "(" && name.length > 0 && !/[:=]/.test(parent.joint.slice(-1));
  Object.assign(parent, { label: [], tie: null, joint: "" });
  const { line } = lexeme;
  return frameFor(
    { line, name: name.length > 0 ? name : parent.run.name, called, kind, key, depth: parent.run.depth + 1 },
    line,
  );
}

/** Groups lexemes into runs, in the order in which the runs end. Lines of words alone are headings, or left out. */
export function groupRuns(lexemes: readonly Lexeme[], found: Findings): Run[] {
  const runs: Run[] = [];
  const outer: Frame[] = [];
  let frame = frameFor({ line: 1, name: [], called: false, kind: null, depth: 0 }, 0);

  function endRun(): void {
    takePhrase(frame);
    const { run } = frame;
    const words = run.phrases.flatMap(wordsOf);
    const isFamiliarLine = run.entries.length === 0 && words.every(isFamiliar);
    if (run.entries.length > 0) runs.push({ ...run, kind: frame.heading ?? run.kind });
    else if (!isFamiliarLine && words[0] !== "format") found.omitted.add(run.line);
    // A line that names no kind, such as "From To", leaves the heading above it in force.
    const keeps =
      run.entries.length > 0 || (isFamiliarLine && !namesAKind(words) && words.every((word) => roleOf([word])));
    const heading = keeps ? frame.heading : run.depth === 0 || isFamiliarLine ? headingOf(run.phrases.join(" ")) : null;
    frame = { ...frameFor(run, frame.opened), heading };
  }

  for (const lexeme of lexemes) {
    const { run } = frame;
    if (run.entries.length + run.phrases.length + frame.label.length === 0) run.line = lexeme.line;
    if (lexeme.type === "number") {
      const label = takePhrase(frame);
      run.entries.push({
        line: lexeme.line,
        value: lexeme.value,
        label,
        joint: frame.joint,
        tie: frame.tie,
        kind: frame.kind,
      });
      Object.assign(frame, { joint: "", tie: null });
    } else if (lexeme.type === "word") frame.label.push(lexeme.text);
    else if (lexeme.type === "open") {
      outer.push(frame);
      frame = openBracket(frame, lexeme);
    } else if (lexeme.type === "close") {
      endRun();
      frame = outer.pop() ?? frame;
    } else if (
      lexeme.type === "newline" &&
      !(run.entries.length > 0 && frame.joint.endsWith(",") && (run.depth > 0 || run.entries.length > 3))
    )
      endRun();
    else {
      if (lexeme.type === "break") takePhrase(frame);
      const afterNumber = run.entries.length > 0 && frame.label.length === 0 && !/[,;|]/.test(frame.joint);
      frame.tie = afterNumber && (lexeme.type === "link" || lexeme.type === "index") ? lexeme.type : null;
      frame.joint = (frame.joint + lexeme.text).slice(-4);
    }
  }
  if (outer.length > 0) {
    const isData = lexemes.find((lexeme) => lexeme.type !== "newline")?.type === "open";
    if (isData) found.refuse(frame.opened, "boardImport.notes.unclosed");
    else found.note(frame.opened, "boardImport.notes.unclosed");
  }
  for (endRun(); outer.length > 0; endRun()) frame = outer.pop() ?? frame;
  return runs;
}
