/** `typing` names the field that made the last edit, if one did. */
export type History<Value> = { past: Value[]; present: Value; future: Value[]; typing?: string };

export type Step<Value> =
  | { type: "edit"; change: (present: Value) => Value; typing?: string }
  /** Unsaved work from before a newer save. It waits behind Redo, and replaces nothing unasked. */
  | { type: "offer"; value: Value }
  | { type: "undo" | "redo" };

const MOST_UNDOS = 200;

export function applyStep<Value>(history: History<Value>, step: Step<Value>): History<Value> {
  const { past, present, future } = history;
  const [previous, next] = [past.at(-1), future[0]];
  switch (step.type) {
    case "undo":
      return previous ? { past: past.slice(0, -1), present: previous, future: [present, ...future] } : history;
    case "redo":
      return next ? { past: [...past, present], present: next, future: future.slice(1) } : history;
    case "offer":
      return { past, present, future: [step.value] };
    case "edit": {
      // One undo takes back all that was typed into a field in one go.
      const { typing } = step;
      const continues = typing !== undefined && typing === history.typing;
      return {
        past: continues ? past : [...past, present].slice(-MOST_UNDOS),
        present: step.change(present),
        future: [],
        typing,
      };
    }
  }
}
