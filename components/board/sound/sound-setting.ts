import type { Beat } from "../motion/plan";

const KEY = "sound";

type Synth = typeof import("./synth");

let synth: Synth | undefined;
let chosen: boolean | undefined;
const listeners = new Set<() => void>();

export function soundIsOn(): boolean {
  try {
    chosen ??= localStorage.getItem(KEY) === "on";
  } catch {
    // Storage is blocked in some embedded browsers. The choice then lasts as long as the page.
    chosen = false;
  }
  return chosen;
}

export function onSoundChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

async function loadSynth(): Promise<void> {
  // Offline, the game goes on in silence, and the next roll tries again.
  synth ??= await import("./synth").catch(() => undefined);
}

export async function setSound(on: boolean): Promise<void> {
  chosen = on;
  for (const listener of listeners) listener();
  try {
    localStorage.setItem(KEY, on ? "on" : "off");
  } catch {
    // As above.
  }
  if (!on) return;
  await loadSynth();
  synth?.chime();
}

/** Starts the sounds of a beat's tumble or of its motion, and returns a way to cut them short. */
export function playSounds(beat: Beat, landed: boolean): (() => void) | undefined {
  if (!soundIsOn()) return undefined;
  void loadSynth();
  return landed ? synth?.playMotion(beat.motion) : synth?.rattle(beat.tumble);
}
