import { Frown, Heart, Laugh, type LucideIcon, PartyPopper, Sparkles } from "lucide-react";
import type { ReactElement } from "react";
import type { Message } from "@/lib/contracts/game";

export type Reaction = NonNullable<Message["reaction"]>;

export const reactionLooks: Record<Reaction, { Icon: LucideIcon; words: string; tint: string }> = {
  cheer: { Icon: PartyPopper, words: "Hooray!", tint: "bg-square-2" },
  laugh: { Icon: Laugh, words: "Ha ha!", tint: "bg-square-1" },
  wow: { Icon: Sparkles, words: "Wow!", tint: "bg-square-5" },
  oops: { Icon: Frown, words: "Oh no!", tint: "bg-square-4" },
  love: { Icon: Heart, words: "Love it!", tint: "bg-square-3" },
};

/** What a message says: its text, or a reaction's icon and words. */
export function MessageBody({ message }: { message: Message }): ReactElement {
  if (!message.reaction) return <bdi className="wrap-anywhere">{message.text}</bdi>;
  const { Icon, words, tint } = reactionLooks[message.reaction];
  return (
    <span className={`inline-flex items-center gap-1.5 rounded-full px-2.5 py-0.5 align-middle font-bold ${tint}`}>
      <Icon className="size-5" /> {words}
    </span>
  );
}
