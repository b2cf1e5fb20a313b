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
const plainShapes = ["circle", "square", "star", "heart", "hexagon", "diamond", "flower"] as const;
const animalShapes = ["cat", "rabbit", "lion", "frog", "elephant", "fish", "bear"] as const;
export const tokenShapes = [...plainShapes, ...animalShapes] as const;

export type TokenColour = (typeof tokenColours)[number];
export type TokenShape = (typeof tokenShapes)[number];
export type AnimalShape = (typeof animalShapes)[number];
export type TokenLook = { colour: TokenColour; shape: TokenShape };

export function isAnimal(shape: TokenShape): shape is AnimalShape {
  return animalShapes.some((animal) => animal === shape);
}

/** Always a plain shape: a token is an animal only where somebody asked for one. */
export function nthToken(n: number): TokenLook {
  return {
    colour: tokenColours[n % tokenColours.length] ?? "red",
    shape: plainShapes[n % plainShapes.length] ?? "circle",
  };
}

export function sameToken(a: TokenLook, b: TokenLook): boolean {
  return a.colour === b.colour && a.shape === b.shape;
}

type TokenOwner = { id: string; token: TokenLook | null };

/** Someone who hasn't picked a token still gets the same one on every page. */
export function usualToken({ id, token }: TokenOwner): TokenLook {
  return token ?? nthToken(Number.parseInt(id.slice(0, 4), 16));
}

/** The token that a person brings to a game. One that they never picked changes colour to stand apart from the rest. */
export function wishOf(owner: TokenOwner, taken: readonly TokenLook[]): TokenLook {
  const usual = usualToken(owner);
  const clashes = !owner.token && taken.some(({ colour }) => colour === usual.colour);
  return clashes ? { ...usual, colour: freeToken(taken).colour } : usual;
}

/** The wished-for token unless it is taken; otherwise the first free one, in an unused colour if possible. */
export function freeToken(taken: readonly TokenLook[], wish?: TokenLook | null): TokenLook {
  const isFree = (token: TokenLook): boolean => !taken.some((other) => sameToken(token, other));
  if (wish && isFree(wish)) return wish;
  const free = Array.from({ length: tokenColours.length * plainShapes.length }, (_, n) => nthToken(n)).filter(isFree);
  return free.find((token) => !taken.some((other) => other.colour === token.colour)) ?? free[0] ?? nthToken(0);
}

/** Every token becomes an animal in its own colour. Those who chose one keep it, and the others get the rarest. */
export function asAnimals<Token extends TokenLook>(tokens: readonly Token[]): Token[] {
  const zoo: TokenLook[] = tokens.filter(({ shape }) => isAnimal(shape));
  return tokens.map((token) => {
    if (isAnimal(token.shape)) return token;
    const herdOf = (animal: AnimalShape): number => zoo.filter(({ shape }) => shape === animal).length;
    const [shape = token.shape] = animalShapes
      .filter((animal) => !zoo.some((other) => sameToken(other, { ...token, shape: animal })))
      .sort((a, b) => herdOf(a) - herdOf(b));
    zoo.push({ ...token, shape });
    return { ...token, shape };
  });
}
