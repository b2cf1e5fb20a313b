import type { CSSProperties } from "react";
import type { Seat } from "@/lib/contracts/game";

/** What players.css needs to know of a seat: its colour, how far it has come, and how long its name is. */
export function variablesOf({ token, position, name }: Seat, size: number): CSSProperties {
  const paint = `var(--color-token-${token.colour})`;
  return { "--paint": paint, "--progress": `${(100 * position) / size}%`, "--letters": name.length } as CSSProperties;
}
