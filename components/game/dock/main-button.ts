import type { CSSProperties, ReactNode } from "react";
import type { RollInput } from "@/lib/contracts/game-inputs";
import type { TokenColour } from "@/lib/contracts/tokens";

/** One of the big buttons under the thumb. Without `press` it is dimmed, but can still hold the focus. */
export type MainButton = {
  label: ReactNode;
  press?: () => void;
  /** Hears the presses that it ignores while it is dimmed. */
  pressTooSoon?: () => void;
  /** The roll that it makes, for the form that stands in for `press` until the scripts have arrived. */
  roll?: RollInput;
  plain?: boolean;
  colour?: TokenColour;
};

export function paintOf({ press, colour }: MainButton): CSSProperties | undefined {
  if (!press)
    return { background: "var(--color-sunk)", color: "var(--color-muted)", boxShadow: "none", cursor: "default" };
  const paint = `--color-token-${colour}`;
  return (
    colour &&
    ({ background: `var(${paint})`, color: `var(${paint}-on)`, "--lip": `var(${paint}-deep)` } as CSSProperties)
  );
}
