import type { TokenLook } from "@/lib/contracts/tokens";

/** The person behind a request. */
export type Viewer = {
  id: string;
  /** Null for a guest. */
  username: string | null;
  /** The display name. */
  name: string;
  token: TokenLook | null;
  sessionId: string;
};

/** What the API says about its caller. */
export function describeUser({ id, username, name }: Viewer): Pick<Viewer, "id" | "username" | "name"> {
  return { id, username, name };
}
