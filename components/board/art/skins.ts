export type Pattern = "bands" | "spots" | "diamonds" | "chevrons";
export type Mood = "merry" | "sly" | "hungry";
export type Skin = { body: string; edge: string; marks: string; pattern: Pattern; mood: Mood };

export const skins = [
  { body: "#46b450", edge: "#1b5e2a", marks: "#e2f570", pattern: "diamonds", mood: "merry" },
  { body: "#ee4f45", edge: "#85201d", marks: "#ffe3b0", pattern: "bands", mood: "hungry" },
  { body: "#9560dd", edge: "#48257e", marks: "#f8c6f2", pattern: "spots", mood: "sly" },
  { body: "#2f97e8", edge: "#154a82", marks: "#c2f1ff", pattern: "chevrons", mood: "merry" },
  { body: "#ffc62e", edge: "#855108", marks: "#d9591f", pattern: "spots", mood: "hungry" },
  { body: "#f569ab", edge: "#8c2158", marks: "#fff0f6", pattern: "chevrons", mood: "merry" },
  { body: "#17b5a6", edge: "#0a5752", marks: "#fff1a1", pattern: "bands", mood: "sly" },
  { body: "#ff8a2b", edge: "#8a3a0a", marks: "#fff0c2", pattern: "diamonds", mood: "sly" },
  { body: "#a5cf2f", edge: "#46610b", marks: "#2f7d3a", pattern: "chevrons", mood: "hungry" },
  { body: "#5563d8", edge: "#222a73", marks: "#ffd95e", pattern: "diamonds", mood: "merry" },
] as const satisfies Skin[];

export function skinAt(index: number): Skin {
  return skins[index] ?? skins[0];
}
