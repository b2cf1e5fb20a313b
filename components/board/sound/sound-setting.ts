import { readSwitch, setSwitch, useSwitch } from "@/lib/client/device-switch";
import type { Beat } from "../motion/plan";

const KEY = "sound:v1";

type Synth = typeof import("./synth");

let synth: Synth | undefined;

export function useSoundOn(): boolean {
  return useSwitch(KEY);
}

async function loadSynth(): Promise<void> {
  // Offline, the game goes on in silence, and the next roll tries again.
  synth ??= await import("./synth").catch(() => undefined);
}

export async function setSound(on: boolean): Promise<void> {
  setSwitch(KEY, on);
  if (!on) return;
  await loadSynth();
  await synth?.chime();
}

/** Starts the sounds of a beat's tumble or of its motion, and returns a way to cut them short. */
export function playSounds(beat: Beat, landed: boolean): (() => void) | undefined {
  if (!readSwitch(KEY)) return undefined;
  void loadSynth();
  return landed ? synth?.playMotion(beat.motion) : synth?.rattle(beat.tumble);
}
