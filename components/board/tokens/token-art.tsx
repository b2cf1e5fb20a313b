import type { ReactElement } from "react";
import type { TokenLook, TokenShape } from "@/lib/contracts/tokens";

/** Each is centred on the origin and about 56 across. */
export const tokenOutlines: Record<TokenShape, string> = {
  circle: "M-26 0a26 26 0 1 0 52 0 26 26 0 1 0-52 0z",
  square: "M-15-24h30q9 0 9 9v30q0 9-9 9h-30q-9 0-9-9v-30q0-9 9-9z",
  star: "M0-29 11-14 29-8 18 7 18 26 0 20-18 26-18 7-29-8-11-14z",
  heart: "M0 28C-14 19-28 8-28-8c0-19 21-22 28-11C7-30 28-27 28-8 28 8 14 19 0 28z",
  hexagon: "M-14-24h28L28 0 14 24h-28L-28 0z",
  diamond: "M0-29 29 0 0 29-29 0z",
  flower:
    "M-10-17a10.5 10.5 0 0 1 20 0A10.5 10.5 0 0 1 20 0a10.5 10.5 0 0 1-10 17 10.5 10.5 0 0 1-20 0A10.5 10.5 0 0 1-20 0a10.5 10.5 0 0 1 10-17z",
};

/** The first letter with its marks, so that Hindi and Thai names keep their vowel signs. */
export function initialOf(name: string): string {
  const letter = /[\p{L}\p{N}]\p{M}{0,2}/u.exec(name)?.[0] ?? [...name.trim()][0] ?? "";
  const capital = letter.toUpperCase();
  return capital.length === letter.length ? capital : letter;
}

export function TokenArt({ token, name = "" }: { token: TokenLook; name?: string }): ReactElement {
  const [fill, edge, ink] = ["", "-deep", "-on"].map((shade) => `var(--color-token-${token.colour}${shade})`);
  const d = tokenOutlines[token.shape];
  return (
    <g strokeLinejoin="round">
      <path d={d} transform="translate(0 4)" fill={edge} stroke={edge} strokeWidth={11} />
      <path d={d} stroke={edge} strokeWidth={11} />
      <path d={d} fill={fill} stroke="#fff" strokeWidth={6.5} />
      <text y={10} fill={ink} fontSize={29} fontWeight={700} textAnchor="middle">
        {initialOf(name)}
      </text>
    </g>
  );
}
