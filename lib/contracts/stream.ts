import type { Hint, Message } from "./game";
import type { GamePatch } from "./patch";

/** What `GET /api/v1/stream` sends, by the name of the event. */
export type StreamEvents = {
  patch: GamePatch;
  /** A game has changed in a way that no patch carries. */
  hint: Hint;
  /** Comes just before the patch that raises the chat's revision to the message's id. */
  chat: { gameId: string; message: Message };
  /** Something other than a game has changed, such as "friends". A page that shows it reads it again. */
  changed: { subject: string };
  /** An event and not a comment, which a page's script would never see. */
  beat: null;
};

export const BEAT_MS = 5000;
