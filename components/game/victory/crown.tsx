import type { ComponentProps, ReactElement } from "react";
import { palette } from "@/components/board/art/palette";

export function Crown(props: ComponentProps<"svg">): ReactElement {
  return (
    <svg viewBox="0 0 64 46" aria-hidden="true" {...props} stroke="#8a4a08" strokeWidth={3} strokeLinejoin="round">
      <path d="M11 42 6 13l15 11L32 7l11 17 15-11-5 29z" fill={palette.gold} />
      <path d="M10 35h44l-1 8H11z" fill="#ffa91f" />
      <g fill={palette.paper} strokeWidth={2.5}>
        <circle cx={6} cy={12} r={4} />
        <circle cx={32} cy={6} r={4} />
        <circle cx={58} cy={12} r={4} />
      </g>
      <path d="m32 20 4.5 6-4.5 6-4.5-6z" fill="#d8432f" stroke="none" />
    </svg>
  );
}
