import type { Findings, FoundJump } from "./findings";
import type { Entry, Run } from "./runs";
import { isFamiliar, type Kind, kindOf, namesAKind, type Role, roleOf, wordsOf } from "./vocabulary";

/** A number that may be one end of a jump. */
export type End = Entry & { role: Role | null };

type Square = Pick<End, "line" | "value" | "role">;

export function endOf(entry: Entry): End {
  return { ...entry, role: roleOf(wordsOf(entry.label)) };
}

/** Whether a role starts its jump. Null for no role. */
export function starts(role: Role | null, kind: Kind | null): boolean | null {
  if (role === "top" || role === "bottom") return (role === "top") === (kind === "snake");
  return role && ["from", "head", "cell"].includes(role);
}

/** Records the jump between two squares, in whichever order their roles put them. */
export function addJump(
  first: Square,
  second: Square,
  kind: Kind | null,
  found: Findings,
  written?: Pick<FoundJump, "form" | "strange">,
): void {
  const { line } = first;
  const [firstStarts, secondStarts] = [starts(first.role, kind), starts(second.role, kind)];
  if (firstStarts !== null && firstStarts === secondStarts) {
    found.refuse(line, "boardFailures.read.sameEnd", { first: first.value, second: second.value });
  }
  const [start, end] = (firstStarts ?? !secondStarts) ? [first, second] : [second, first];
  const add = (from: number, to: number, named = kind): void =>
    void found.jumps.push({ line, from, to, kind: named, ...written });
  const [from, to] = [start.value, end.value];
  if (start.role === "cell") found.cells.add(from);
  if (end.role === "offset") {
    found.note(0, "boardImport.notes.distances");
    if (to !== 0) add(from, from + (kind === "snake" ? -Math.abs(to) : to));
  } else if (start.role === "cell" && (to === from || to === 0 || to === -1)) return;
  // A ladder's "head" is its top to some people and its start to others, but it climbs either way.
  else if (kind === "ladder" && start.role === "head") add(Math.min(from, to), Math.max(from, to));
  else if (!kind && (start.role === "head" || end.role === "tail")) add(from, to, "snake");
  else if (!kind && (start.role === "bottom" || end.role === "top")) {
    // Snakes have a top and a bottom too, so this holds only where the snakes go by other words.
    add(from, to, "ladder");
    found.unnamedLadder ??= line;
  } else add(from, to);
}

/** Records the jump between two ends in a run. `strange` is any words around them that mean nothing to us. */
export function addPair(first: End, second: End, run: Run, found: Findings, strange?: string): void {
  if (first.kind && second.kind && first.kind !== second.kind) {
    found.omitted.add(first.line);
    return;
  }
  // "4 14 ladder": a run of one jump may name its kind last.
  const trailing =
    run.entries.length <= 3 ? kindOf(run.phrases.flatMap((phrase) => kindOf(wordsOf(phrase)) ?? [])) : null;
  const kind = first.kind ?? second.kind ?? trailing ?? run.kind;
  const name = second.tie === "index" && first.label ? wordsOf(first.label) : run.name;
  // A bare `position: [3, 7]` is more likely a place on the screen.
  const isPlace = roleOf(name) === "cell" && !second.tie && !second.role;
  const isStrangeList = !kind && first.role !== "head" && !namesAKind(name) && (isPlace || !name.every(isFamiliar));
  const isLabelled = first.role === "from" || (first.label && run.entries.length === 2);
  const form = second.tie === "index" ? "indexed" : isLabelled ? "labelled" : undefined;
  addJump(first, second, kind, found, { form, strange: isStrangeList ? name.join(" ") : strange });
}

/** "4,14 9,31" and "4 14; 9 31" show their pairs by their punctuation. "4 14 9 31" doesn't. */
export function showsPairs(ends: readonly End[]): boolean {
  const within = new Set(ends.filter((_, at) => at % 2 === 1).map(({ joint }) => joint));
  return ends.every((end, at) => {
    if (at % 2 === 1) return end.tie !== null || end.role !== null || within.size === 1;
    return at === 0 || end.role !== null || end.label !== "" || (end.tie === null && !within.has(end.joint));
  });
}
