import type { ReactElement } from "react";
import type { TokenLook } from "@/lib/contracts/tokens";
import { TokenArt } from "./token-art";

type Props = { token: TokenLook; name?: string; className?: string };

/** Decorative: put the player's name beside it. `name` gives it its initial. */
export function TokenIcon({ token, name, className = "size-8" }: Props): ReactElement {
  return (
    <svg
      viewBox="-37 -35 74 74"
      className={`shrink-0 select-none overflow-visible font-display ${className}`}
      aria-hidden="true"
    >
      <TokenArt token={token} name={name} />
    </svg>
  );
}
