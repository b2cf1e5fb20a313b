import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Names } from "@/components/game/names";
import { useNow } from "@/components/game/use-now";
import { LocalTime } from "@/components/ui/local-time";
import { MINUTE } from "@/lib/contracts/limits";
import type { LeagueTable } from "./tables";

/** "Ada leads", "Ada is the champion of season 2!" */
export function LeadLine({ table: { season, leaders } }: { table: LeagueTable }): ReactNode {
  const t = useTranslations("circles.lead");
  const values = { count: leaders.length, number: season?.number ?? 0, who: () => <Names of={leaders} /> };
  if (leaders.length === 0)
    return season ? t(season.endedAt ? "noChampion" : "begun", { number: season.number }) : t("nobody");
  return t.rich(season ? (season.endedAt ? "champion" : "season") : "overall", values);
}

export function NextGameLine({ at }: { at: string }): ReactNode {
  const t = useTranslations("circles.lead");
  const due = (useNow(10_000) ?? 0) > Date.parse(at) - MINUTE * 1000;
  return due ? t("nextSoon") : t.rich("next", { when: () => <LocalTime at={at} format="relative" /> });
}
