// Ten colours and seven shapes share no factor, so seventy tokens in a row all differ.
export const tokenColours = [
  "red",
  "blue",
  "yellow",
  "green",
  "purple",
  "orange",
  "teal",
  "pink",
  "brown",
  "slate",
] as const;
export const tokenShapes = ["circle", "square", "star", "heart", "hexagon", "diamond", "flower"] as const;

export type TokenColour = (typeof tokenColours)[number];
export type TokenShape = (typeof tokenShapes)[number];
export type TokenLook = { colour: TokenColour; shape: TokenShape };

export function nthToken(n: number): TokenLook {
  return {
    colour: tokenColours[n % tokenColours.length] ?? "red",
    shape: tokenShapes[n % tokenShapes.length] ?? "circle",
  };
}

export function sameToken(a: TokenLook, b: TokenLook): boolean {
  return a.colour === b.colour && a.shape === b.shape;
}

/** The wished-for token unless it is taken; otherwise the first free one, in an unused colour if possible. */
export function freeToken(taken: readonly TokenLook[], wish?: TokenLook | null): TokenLook {
  const isFree = (token: TokenLook): boolean => !taken.some((other) => sameToken(token, other));
  if (wish && isFree(wish)) return wish;
  const free = Array.from({ length: tokenColours.length * tokenShapes.length }, (_, n) => nthToken(n)).filter(isFree);
  return free.find((token) => !taken.some((other) => other.colour === token.colour)) ?? free[0] ?? nthToken(0);
}
