import { readStored, writeStored } from "@/lib/client/stored";
import type { Beat } from "../motion/plan";

const KEY = "sound:v1";

type Synth = typeof import("./synth");

let synth: Synth | undefined;
let chosen: boolean | undefined;
const listeners = new Set<() => void>();

export function soundIsOn(): boolean {
  chosen ??= readStored("localStorage", KEY) === true;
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
  writeStored("localStorage", KEY, on);
  if (!on) return;
  await loadSynth();
  await synth?.chime();
}

/** Starts the sounds of a beat's tumble or of its motion, and returns a way to cut them short. */
export function playSounds(beat: Beat, landed: boolean): (() => void) | undefined {
  if (!soundIsOn()) return undefined;
  void loadSynth();
  return landed ? synth?.playMotion(beat.motion) : synth?.rattle(beat.tumble);
}
