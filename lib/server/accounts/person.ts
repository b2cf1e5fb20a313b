import { users } from "@/db/schema/accounts";
import type { TokenColour, TokenLook, TokenShape } from "@/lib/contracts/tokens";

/** What other people may know of a user. */
export type Person = {
  id: string;
  /** Null for a guest. */
  username: string | null;
  /** The display name. */
  name: string;
  token: TokenLook | null;
};

export const personColumns = {
  id: users.id,
  username: users.username,
  name: users.displayName,
  colour: users.tokenColour,
  shape: users.tokenShape,
};

type TokenColumns = { colour: TokenColour | null; shape: TokenShape | null };

/** Turns a row with `personColumns` into a person, keeping whatever else was selected. */
export function toPerson<Row extends TokenColumns>(row: Row): Omit<Row, keyof TokenColumns> & Pick<Person, "token"> {
  const { colour, shape, ...rest } = row;
  return { token: colour && shape ? { colour, shape } : null, ...rest };
}
