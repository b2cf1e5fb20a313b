import { Frown, Heart, Laugh, type LucideIcon, PartyPopper, Sparkles } from "lucide-react";
import type { Message } from "@/lib/contracts/game";

export type Reaction = NonNullable<Message["reaction"]>;

export const reactionLooks: Record<Reaction, { Icon: LucideIcon; tint: string }> = {
  cheer: { Icon: PartyPopper, tint: "bg-square-2" },
  laugh: { Icon: Laugh, tint: "bg-square-1" },
  wow: { Icon: Sparkles, tint: "bg-square-5" },
  oops: { Icon: Frown, tint: "bg-square-4" },
  love: { Icon: Heart, tint: "bg-square-3" },
};
