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
