import { useCallback, useState, useSyncExternalStore } from "react";
import { audienceOf, isCrowd } from "@/components/game/audience";
import type { Scene } from "@/components/game/scene";
import type { Game, Message } from "@/lib/contracts/game";
import { policyOf } from "@/lib/games/policy";

const ROOMY = "(orientation: landscape) and (width >= 60rem) and (height >= 40rem)";

/** The circle whose chat a game shows, if it has none of its own. */
export function circleOf({ groupId, origin }: Game): string | null {
  return policyOf(origin).chatRoom === "group" ? groupId : null;
}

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
