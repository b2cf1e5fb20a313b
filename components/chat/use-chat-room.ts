import { useCallback, useState, useSyncExternalStore } from "react";
import { audienceOf, isCrowd } from "@/components/game/audience";
import { circleOf, type Scene } from "@/components/game/scene";
import type { Message } from "@/lib/contracts/game";

const ROOMY = "(orientation: landscape) and (width >= 60rem) and (height >= 40rem)";

/** False on the server. For choosing what to load; layout belongs in CSS. */
function useMedia(query: string): boolean {
  const subscribe = useCallback(
    (onChange: () => void): (() => void) => {
      const media = matchMedia(query);
      media.addEventListener("change", onChange);
      return () => media.removeEventListener("change", onChange);
    },
    [query],
  );
  return useSyncExternalStore(
    subscribe,
    () => matchMedia(query).matches,
    () => false,
  );
}

/** The little that the page knows of the chat before the chat's own code is loaded. */
export type ChatRoom = {
  available: boolean;
  /** One writes under the feed, rather than behind a button. */
  inline: boolean;
  needed: boolean;
  /** Undefined until it is first opened. Under the feed it never closes again. */
  open: boolean | undefined;
  setOpen: (open: boolean) => void;
  unread: boolean;
  setUnread: (unread: boolean) => void;
  messages: Message[] | undefined;
  setMessages: (messages: Message[] | undefined) => void;
};

export function useChatRoom(scene: Scene): ChatRoom {
  const { game, actor } = scene;
  const [open, setOpen] = useState<boolean>();
  const [unread, setUnread] = useState(false);
  const [heard, setMessages] = useState<Message[]>();
  const inline = useMedia(ROOMY) && !(isCrowd(game) && audienceOf(scene) === "projector");
  const available = actor !== undefined && game.chat.on;
  const needed = available && (open !== undefined || game.chat.revision > 0 || circleOf(game) !== null);
  const messages = available ? heard : undefined;
  return { available, inline, needed, open, setOpen, unread, setUnread, messages, setMessages };
}
