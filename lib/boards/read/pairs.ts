import type { Findings, FoundJump } from "./findings";
import type { Entry, Run } from "./runs";
import { isFamiliar, type Kind, kindOf, namesAKind, type Role, roleOf, wordsOf } from "./vocabulary";

/** A number that may be one end of a jump. */
export type End = Entry & { role: Role | null };

export function endOf(entry: Entry): End {
  return { ...entry, role: roleOf(wordsOf(entry.label)) };
}

/** The kind that a role's word implies, where nothing else says. */
const implied: Partial<Record<Role, Kind>> = { head: "snake", tail: "snake", top: "ladder", bottom: "ladder" };

/** Whether a role starts its jump. Null for no role. */
export function starts(role: Role | null, kind: Kind | null): boolean | null {
  if (role === "top" || role === "bottom") return (role === "top") === (kind === "snake");
  return role && ["from", "head", "cell"].includes(role);
}

function formOf(start: End, second: End, run: Run): FoundJump["form"] {
  if (second.tie === "index") return "indexed";
  if (start.role === "from" || (start.label && run.entries.length === 2)) return "labelled";
  if (second.joint === "-") return "dashed";
  return second.joint === "" && !second.label ? "spaced" : undefined;
}

function jumpOf(first: End, second: End, run: Run, kind: Kind | null, found: Findings): FoundJump | null {
  const { line } = first;
  const [firstStarts, secondStarts] = [starts(first.role, kind), starts(second.role, kind)];
  if (firstStarts !== null && firstStarts === secondStarts) {
    found.refuse(line, `${first.value} and ${second.value} are both where a jump ${firstStarts ? "starts" : "ends"}.`);
  }
  const [start, end] = (firstStarts ?? !secondStarts) ? [first, second] : [second, first];
  const from = start.value;
  if (start.role === "cell") found.cells.add(from);
  if (end.role === "offset") {
    found.note(0, "Read each distance as the number of squares to move.");
    const to = from + (kind === "snake" ? -Math.abs(end.value) : end.value);
    return end.value === 0 ? null : { line, kind, from, to };
  }
  if (start.role === "cell" && (end.value === from || end.value === 0 || end.value === -1)) return null;
  // A ladder's "head" is its top to some people and its start to others, but it climbs either way.
  if (kind === "ladder" && start.role === "head")
    return { line, kind, from: Math.min(from, end.value), to: Math.max(from, end.value) };
  const named = kind ?? implied[start.role ?? "from"] ?? implied[end.role ?? "to"] ?? null;
  return { line, kind: named, from, to: end.value, form: formOf(start, second, run) };
}

/** Records the jump between two ends, in whichever order their words put them. */
export function addPair(first: End, second: End, run: Run, found: Findings): void {
  if (first.kind && second.kind && first.kind !== second.kind) {
    found.leaveOut(first.line);
    return;
  }
  // "4 14 ladder": a run of one jump may name its kind last.
  const trailing =
    run.entries.length <= 3 ? kindOf(run.phrases.flatMap((phrase) => kindOf(wordsOf(phrase)) ?? [])) : null;
  const kind = first.kind ?? second.kind ?? trailing ?? run.kind;
  const jump = jumpOf(first, second, run, kind, found);
  const name = second.tie === "index" && first.label ? wordsOf(first.label) : run.name;
  // A bare `position: [3, 7]` is more likely a place on the screen.
  const isPlace = roleOf(name) === "cell" && !second.tie && !second.role;
  const isStrange = !jump?.kind && !namesAKind(name) && (isPlace || !name.every(isFamiliar));
  if (jump) found.jumps.push(isStrange ? { ...jump, list: name.join(" ") } : jump);
}

/** "4,14 9,31" and "4 14; 9 31" show their pairs by their punctuation. "4 14 9 31" doesn't. */
export function showsPairs(ends: readonly End[]): boolean {
  const within = new Set(ends.filter((_, at) => at % 2 === 1).map(({ joint }) => joint));
  return ends.every((end, at) => {
    if (at % 2 === 1) return end.tie !== null || end.role !== null || within.size === 1;
    return at === 0 || end.role !== null || end.label !== "" || (end.tie === null && !within.has(end.joint));
  });
}
