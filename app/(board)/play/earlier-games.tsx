import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { BoardThumbnail } from "@/components/board/board-thumbnail";
import { Names } from "@/components/game/names";
import { ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { LocalTime } from "@/components/ui/local-time";
import type { DeviceGame } from "@/lib/device/device-game";
import { useNames } from "./use-names";

/** Shows nothing without games. */
export function EarlierGames({ title, games }: { title: string; games: DeviceGame[] }): ReactElement | null {
  const t = useTranslations("play");
  const withNames = useNames();
  if (games.length === 0) return null;
  return (
    <Card title={title}>
      <ul className="space-y-3">
        {games.map(({ opening: { id, board, players, startedAt }, deeds, state }) => (
          <li key={id} className="flex items-center gap-3">
            <BoardThumbnail board={board} className="size-12 shrink-0 max-[22rem]:hidden" />
            <p className="min-w-0 grow font-bold leading-tight">
              <Names of={withNames(players)} />
              <LocalTime
                at={deeds.at(-1)?.at ?? startedAt}
                format="relative"
                className="block font-medium text-muted text-sm"
              />
            </p>
            <ButtonLink
              href={state.status === "playing" ? `#${id}` : `#${id}/replay`}
              size="small"
              className="shrink-0"
            >
              {state.status === "playing" ? t("carryOn") : t("replay")}
            </ButtonLink>
          </li>
        ))}
      </ul>
    </Card>
  );
}
