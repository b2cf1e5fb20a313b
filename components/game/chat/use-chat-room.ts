import { useState } from "react";
import type { Scene } from "../scene";
import { useMedia } from "../use-media";

const ROOMY = "(orientation: landscape) and (width >= 60rem) and (height >= 40rem)";

/** The little that the page knows of the chat before the chat's own code is loaded. */
export type ChatRoom = {
  available: boolean;
  /** Beside the board, rather than behind a button. */
  inline: boolean;
  needed: boolean;
  open: boolean;
  setOpen: (open: boolean) => void;
  unread: boolean;
  setUnread: (unread: boolean) => void;
};

export function useChatRoom({ game, actor }: Scene, crowded: boolean): ChatRoom {
  const [open, setOpen] = useState<boolean>();
  const [unread, setUnread] = useState(false);
  const inline = useMedia(ROOMY) && !crowded;
  const available = actor !== undefined && game.chat.on;
  const needed = available && (inline || open !== undefined || game.chat.revision > 0);
  return { available, inline, needed, open: open ?? false, setOpen, unread, setUnread };
}
