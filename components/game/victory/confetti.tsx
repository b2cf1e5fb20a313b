import type { CSSProperties, ReactElement } from "react";
import { tokenColours } from "@/lib/contracts/tokens";
import "./confetti.css";

const PIECES = 44;
const BRIGHT_COLOURS = 8;

// Multiples of an irrational number scatter evenly, and are the same on the server and in the browser.
const scatter = (index: number, step: number): number => (index * step) % 1;

const pieces = Array.from({ length: PIECES }, (_, index) => ({
  left: `${Math.round(scatter(index, 0.618034) * 100)}%`,
  background: `var(--color-token-${tokenColours[index % BRIGHT_COLOURS]})`,
  animationDelay: `${Math.round(scatter(index, Math.SQRT2) * 900)}ms`,
  animationDuration: `${1900 + Math.round(scatter(index, Math.PI) * 1300)}ms`,
  "--drift": `${Math.round((scatter(index, Math.E) - 0.5) * 160)}px`,
}));

/** Falls once over the whole screen. Under reduced motion there is none. */
export function Confetti(): ReactElement {
  return (
    <div aria-hidden className="confetti">
      {pieces.map((style) => (
        <span key={style.left + style.animationDelay} style={style as CSSProperties} />
      ))}
    </div>
  );
}
