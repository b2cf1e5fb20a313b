import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { PersonRow } from "@/components/accounts/person-row";
import { Card } from "@/components/ui/card";
import type { Rivalry } from "@/lib/server/accounts/record";

function Score({ games, wins, losses }: Rivalry): ReactElement {
  const t = useTranslations("profile.rivals");
  if (games === 0) return <span className="text-muted">{t("noGames")}</span>;
  const standing = wins === losses ? "level" : wins > losses ? "ahead" : "behind";
  return (
    <p className="text-end leading-tight">
      <span className={`block font-display font-semibold text-xl ${wins > losses ? "text-good" : ""}`}>
        {t(`standing.${standing}`, { more: Math.max(wins, losses), fewer: Math.min(wins, losses) })}
      </span>
      <span className="text-muted">{t("games", { count: games })}</span>
    </p>
  );
}

export function Rivalries({ rivalries }: { rivalries: Rivalry[] }): ReactElement {
  const t = useTranslations("profile.rivals");
  return (
    <Card title={t("title")} aria-label={t("title")}>
      {rivalries.length === 0 ? (
        <p className="text-muted">
          {t.rich("none", {
            link: (words) => (
              <Link href="/friends" className="link">
                {words}
              </Link>
            ),
          })}
        </p>
      ) : (
        <ul className="-my-2 grid grid-cols-1 gap-x-12 md:grid-cols-2">
          {rivalries.map((rivalry) => (
            <PersonRow key={rivalry.friend.id} person={rivalry.friend}>
              <Score {...rivalry} />
            </PersonRow>
          ))}
        </ul>
      )}
    </Card>
  );
}
