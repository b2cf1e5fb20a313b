import { Clover, Flame } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { TokenIcon } from "@/components/board/tokens/token-icon";
import { Name, tags } from "@/components/i18n/tags";
import type { Rivalry } from "@/lib/server/replays/rivalries";

/** The score against one rival: wins each, the current run and who has had the luck. */
export function RivalryScore({ rivalry }: { rivalry: Rivalry }): ReactElement {
  const t = useTranslations("replays.rivals");
  const { games, wins, losses, run, token } = rivalry;
  const name = rivalry.kind === "bot" ? t("computer") : rivalry.name;
  const standing = wins === losses ? "level" : wins > losses ? "ahead" : "behind";
  const luck = Math.round(rivalry.luck);
  return (
    <div className="min-w-0 grow space-y-2 wrap-anywhere">
      <div className="flex flex-wrap items-center justify-between gap-x-3 gap-y-1">
        <div className="flex min-w-0 grow basis-28 items-center gap-2">
          <TokenIcon token={token} name={name} className="size-11" />
          <div className="min-w-0 leading-tight">
            <div className="truncate font-bold text-lg">
              <Name>{name}</Name>
            </div>
            <div className="text-muted text-sm">{t("games", { count: games })}</div>
          </div>
        </div>
        <div className={`font-display font-semibold text-xl ${wins > losses ? "text-good" : ""}`}>
          {t(`standing.${standing}`, { more: Math.max(wins, losses), fewer: Math.min(wins, losses) })}
        </div>
      </div>
      {wins + losses > 0 && (
        <div className="space-y-1 text-sm leading-snug [&_.lucide]:size-4.5">
          <div aria-hidden className="mb-2 flex h-2.5 gap-0.5 overflow-hidden rounded-full">
            {wins > 0 && <span className="bg-good" style={{ flexGrow: wins }} />}
            {losses > 0 && <span className="bg-edge" style={{ flexGrow: losses }} />}
          </div>
          {run !== 0 && (
            <p className="flex gap-1.5">
              <Flame />
              <span>{run > 0 ? t("yourRun", { count: run }) : t.rich("theirRun", { ...tags, name, count: -run })}</span>
            </p>
          )}
          <p className="flex gap-1.5">
            <Clover />
            <span>
              {luck === 0 && t("evenLuck")}
              {luck > 0 && t("yourLuck", { count: luck })}
              {luck < 0 && t.rich("theirLuck", { ...tags, name, count: -luck })}
            </span>
          </p>
        </div>
      )}
    </div>
  );
}
