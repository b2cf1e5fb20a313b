import type { Findings } from "./findings";
import type { Token } from "./tokens";
import { isFamiliar, type Kind, kindOf, namesAKind, roleOf, wordsOf } from "./vocabulary";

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

function openBracket(parent: Frame, token: Token & { text: string }): Frame {
  const name = wordsOf(parent.label.slice(-LONGEST_LABEL).join(" "));
  const { entries } = parent.run;
  const isKey = parent.tie !== null && name.length === 0;
  const key = isKey
    ? entries.pop()
    : entries.slice(0, 4).find(({ label }) => /^id$/i.test(label) || roleOf(wordsOf(label)) === "cell");
  // In "Snakes: (16, 6), (47, 26)" the word goes on to later brackets, but in code the next name replaces it.
  if (name.length > 0) parent.kind = kindOf(name);
  const kind = namesAKind(name) ? kindOf(name) : (parent.kind ?? parent.heading ?? parent.run.kind);
  const called = token.text === "(" && name.length > 0 && !/[:=]/.test(parent.joint.slice(-1));
  Object.assign(parent, { label: [], tie: null, joint: "" });
  const { line } = token;
  return frameFor(
    { line, name: name.length > 0 ? name : parent.run.name, called, kind, key, depth: parent.run.depth + 1 },
    line,
  );
}

/** Groups tokens into runs, in the order in which the runs end. Lines of words alone are headings, or left out. */
export function groupRuns(tokens: readonly Token[], found: Findings): Run[] {
  const runs: Run[] = [];
  const outer: Frame[] = [];
  let frame = frameFor({ line: 1, name: [], called: false, kind: null, depth: 0 }, 0);

  function endRun(): Kind | null {
    takePhrase(frame);
    const { run } = frame;
    const words = run.phrases.flatMap(wordsOf);
    const isHeading = run.entries.length === 0 && words.every(isFamiliar);
    if (run.entries.length > 0) runs.push({ ...run, kind: frame.heading ?? run.kind });
    else if (!isHeading && !/^format\b/.test(words.join(" "))) found.leaveOut(run.line);
    const heading = run.entries.length > 0 || words.length === 0 ? frame.heading : isHeading ? kindOf(words) : null;
    frame = { ...frameFor(run, frame.opened), heading };
    return isHeading ? kindOf(words) : null;
  }

  for (const token of tokens) {
    const { run } = frame;
    if (run.entries.length + run.phrases.length + frame.label.length === 0) run.line = token.line;
    if (token.type === "number") {
      const label = takePhrase(frame);
      run.entries.push({
        line: token.line,
        value: token.value,
        label,
        joint: frame.joint,
        tie: frame.tie,
        kind: frame.kind,
      });
      Object.assign(frame, { joint: "", tie: null });
    } else if (token.type === "word") frame.label.push(token.text);
    else if (token.type === "open") {
      outer.push(frame);
      frame = openBracket(frame, token);
    } else if (token.type === "close") {
      const section = endRun();
      frame = outer.pop() ?? frame;
      // "[snakes]" heads a section.
      if (section && frame.run.depth <= 1 && token.text === "]")
        for (const above of [frame, ...outer]) above.heading = section;
    } else if (
      token.type === "newline" &&
      !(run.entries.length > 0 && frame.joint.endsWith(",") && (run.depth > 0 || run.entries.length > 3))
    )
      endRun();
    else {
      if (token.type === "break") takePhrase(frame);
      const afterNumber = run.entries.length > 0 && frame.label.length === 0 && !/[,;|]/.test(frame.joint);
      frame.tie = afterNumber && (token.type === "link" || token.type === "index") ? token.type : null;
      frame.joint = (frame.joint + token.text).slice(-4);
    }
  }
  if (outer.length > 0) {
    const isData = tokens.find((token) => token.type !== "newline")?.type === "open";
    if (isData) found.refuse(frame.opened, "a bracket opens here and never closes. The file may be cut off.");
    else found.note(frame.opened, "a bracket opens here and never closes, so the text may be cut off.");
  }
  for (endRun(); outer.length > 0; endRun()) frame = outer.pop() ?? frame;
  return runs;
}
