import type { ReactElement } from "react";
import { type AnimalShape, isAnimal, type TokenLook, type TokenShape } from "@/lib/contracts/tokens";
import { palette } from "../art/palette";
import { animals } from "./animals";

/** Each is centred on the origin and about 56 across. */
const outlines: Record<Exclude<TokenShape, AnimalShape>, string> = {
  circle: "M-26 0a26 26 0 1 0 52 0 26 26 0 1 0-52 0z",
  square: "M-15-24h30q9 0 9 9v30q0 9-9 9h-30q-9 0-9-9v-30q0-9 9-9z",
  star: "M0-29 11-14 29-8 18 7 18 26 0 20-18 26-18 7-29-8-11-14z",
  heart: "M0 28C-14 19-28 8-28-8c0-19 21-22 28-11C7-30 28-27 28-8 28 8 14 19 0 28z",
  hexagon: "M-14-24h28L28 0 14 24h-28L-28 0z",
  diamond: "M0-29 29 0 0 29-29 0z",
  flower:
    "M-10-17a10.5 10.5 0 0 1 20 0A10.5 10.5 0 0 1 20 0a10.5 10.5 0 0 1-10 17 10.5 10.5 0 0 1-20 0A10.5 10.5 0 0 1-20 0a10.5 10.5 0 0 1 10-17z",
};

const graphemes = new Intl.Segmenter();

/**
 * The first letter as a reader sees it, with its vowel signs and conjuncts. A name without letters gives its first sign.
 * A numbered name, such as "Team 2", gives its number, since that is what tells it from the others.
 */
export function initialOf(name: string): string {
  const number = name.match(/\s(\p{Nd}{1,2})(?:\s|$)/u)?.[1];
  if (number) return number;
  const from = Math.max(name.search(/[\p{L}\p{N}]/u), 0);
  const letter = graphemes.segment(name).containing(from)?.segment ?? "";
  const capital = letter.toUpperCase();
  return capital.length === letter.length ? capital : letter;
}

type Paint = { DEFAULT: string; deep: string };

/** A token without its initial. It uses no CSS, so that it can also be drawn into an image. */
export function TokenBody({ shape, paint }: { shape: TokenShape; paint: Paint }): ReactElement {
  const animal = isAnimal(shape) ? animals[shape] : null;
  const d = isAnimal(shape) ? animals[shape].outline : outlines[shape];
  return (
    <g strokeLinejoin="round" strokeLinecap="round">
      <path d={d} transform="translate(0 4)" fill={paint.deep} stroke={paint.deep} strokeWidth={11} />
      <path d={d} stroke={paint.deep} strokeWidth={11} />
      <path d={d} fill={paint.DEFAULT} stroke="#fff" strokeWidth={6.5} />
      {animal && (
        <>
          {/* Covers the white line where an outline's parts overlap. */}
          <path d={d} fill={paint.DEFAULT} />
          <path d={animal.shade} fill={paint.deep} opacity={0.55} />
          <path d={animal.light} fill={palette.paper} />
          <path d={animal.dark} fill={palette.ink} />
          <path d={animal.lines} fill="none" stroke={palette.ink} strokeWidth={2.2} />
        </>
      )}
    </g>
  );
}

export function TokenArt({ token, name = "" }: { token: TokenLook; name?: string }): ReactElement {
  const colour = (shade: string): string => `var(--color-token-${token.colour}${shade})`;
  return (
    <>
      <TokenBody shape={token.shape} paint={{ DEFAULT: colour(""), deep: colour("-deep") }} />
      {!isAnimal(token.shape) && (
        <text y={10} fill={colour("-on")} fontSize={29} fontWeight={700} textAnchor="middle">
          {initialOf(name)}
        </text>
      )}
    </>
  );
}
