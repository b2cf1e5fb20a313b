import type { Leg, Motion } from "../motion/plan";

/** Times are in seconds. The pitch, in hertz, glides to `glide` when that is given. */
type Note = { at: number; length: number; pitch: number; glide?: number; wave?: OscillatorType };

const context = new AudioContext();

// Browsers let sound start only from a press, and a phone suspends it again when its screen locks.
for (const type of ["pointerup", "keydown"]) addEventListener(type, () => void context.resume());

/** A pentatonic scale from middle C, so that any run of notes sounds well. */
function scale(degree: number): number {
  const semitones = 12 * Math.floor(degree / 5) + ([0, 2, 4, 7, 9][degree % 5] ?? 0);
  return 261.63 * 2 ** (semitones / 12);
}

function run(degrees: number[], at: number, length: number): Note[] {
  return degrees.map((degree, index) => ({
    at: at + (index * length) / degrees.length,
    length: 0.16,
    pitch: scale(degree),
  }));
}

function notesOf({ kind, from, to, start, duration }: Leg, index: number): Note[] {
  const [at, length] = [start / 1000, duration / 1000];
  switch (kind) {
    case "hop":
      return [{ at: at + length * 0.9, length: 0.09, pitch: scale(to > from ? 3 + (index % 8) : 2) }];
    case "climb":
      return run([5, 6, 7, 8, 9, 10], at, length);
    case "slide":
      return [{ at, length, pitch: 880, glide: 140, wave: "sine" }];
    case "fly":
      return [{ at, length, pitch: 180, glide: 700, wave: "sine" }];
    case "shake":
      return run([2, 0], at, length / 3);
    case "cheer":
      return run([5, 7, 8, 10, 12], at, length * 0.8);
    case "fade":
      return run(to > from ? [5, 8] : [3, 0], at, length / 2);
  }
}

function play(notes: Note[]): () => void {
  if (context.state !== "running") return () => {};
  const output = new GainNode(context, { gain: 0.2 });
  output.connect(context.destination);
  for (const { at, length, pitch, glide, wave = "triangle" } of notes) {
    const start = context.currentTime + at;
    const tone = new OscillatorNode(context, { type: wave, frequency: pitch });
    const envelope = new GainNode(context, { gain: 0 });
    tone.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(glide ?? pitch, start + length);
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(1, start + 0.008);
    envelope.gain.linearRampToValueAtTime(0, start + length);
    tone.connect(envelope).connect(output);
    tone.start(start);
    tone.stop(start + length);
  }
  return () => output.disconnect();
}

export async function chime(): Promise<void> {
  await context.resume();
  play(run([5, 8], 0, 0.2));
}

export function rattle(milliseconds: number): () => void {
  const knocks = [0, 0.14, 0.3, 0.5, 0.74].map((share) => (share * milliseconds) / 1000);
  return play(knocks.map((at, index) => ({ at, length: 0.03, pitch: index % 2 ? 620 : 900, glide: 200 })));
}

/** When many seats move together, one of them is heard. */
export function playMotion({ legs }: Motion): () => void {
  return play(legs.filter(({ seat, kind }) => seat === legs[0]?.seat || kind === "fly").flatMap(notesOf));
}
