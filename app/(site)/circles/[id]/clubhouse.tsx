"use client";

import { useRouter } from "next/navigation";
import { useFormatter, useTranslations } from "next-intl";
import { type ReactElement, useEffect } from "react";
import { usePageVisible } from "@/components/board/motion/use-page-visible";
import { useCircle } from "@/components/circles/queries";
import { Link } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import type { Circle } from "@/lib/contracts/circles";
import type { Chat } from "@/lib/contracts/game";
import { withReturnPath } from "@/lib/contracts/return-path";
import { isolate } from "@/lib/i18n/text";
import { ChatPanel } from "./chat-panel";
import { CircleContext, type CircleState } from "./circle-context";
import { type Choices, GameSettings } from "./game-settings";
import { Replays, RunningGames } from "./games";
import { Marquee } from "./marquee";
import { People } from "./people";
import { Records } from "./records";
import { SeasonPanel } from "./season-panel";
import { History, StandingsPanel } from "./standings";

/** Only the owner is sent `choices`. */
type Props = { rendered: Circle; chat: Chat; viewer: { id: string; isGuest: boolean }; choices?: Choices };

const column = "grid grid-cols-[minmax(0,1fr)] gap-5 max-lg:contents";

export function Clubhouse({ rendered, chat, viewer, choices }: Props): ReactElement {
  const t = useTranslations("circles");
  const format = useFormatter();
  const router = useRouter();
  const { value: circle, gone, readAgain } = useCircle(rendered.id, rendered);
  const isOwner = circle.ownerId === viewer.id;
  // Reading the page again counts as seeing its chat.
  const outdated = usePageVisible() && (gone || (isOwner && !choices));
  useEffect(() => {
    if (outdated) router.refresh();
  }, [router, outdated]);

  const state: CircleState = {
    circle,
    circleId: circle.id,
    viewerId: viewer.id,
    isOwner,
    show: async (answer) => {
      const result = await answer;
      await readAgain();
      return result;
    },
  };
  return (
    <CircleContext value={state}>
      <div className="grid grid-cols-[minmax(0,1fr)] gap-5">
        <Marquee />
        <Notice>{circle.keptApart && t("keptApart")}</Notice>
        <Notice>
          {circle.invited.length > 0 && t("invited", { names: format.list(circle.invited.map(isolate)) })}
        </Notice>
        <RunningGames />
        <div className="grid grid-cols-[minmax(0,1fr)] items-start gap-5 lg:grid-cols-[minmax(0,11fr)_minmax(0,9fr)]">
          <div className={column}>
            <StandingsPanel />
            <SeasonPanel />
            <div className={`${column} max-lg:*:order-1`}>
              <Records />
              <Replays />
              <History />
            </div>
          </div>
          <div className={column}>
            <ChatPanel rendered={chat} />
            <People />
            <GameSettings choices={isOwner ? choices : undefined} className="max-lg:order-2" />
          </div>
        </div>
        <Notice>
          {viewer.isGuest &&
            t.rich("guest", {
              link: (words) => (
                <Link href={withReturnPath("/sign-up", `/circles/${circle.id}`)} className="link">
                  {words}
                </Link>
              ),
            })}
        </Notice>
      </div>
    </CircleContext>
  );
}
