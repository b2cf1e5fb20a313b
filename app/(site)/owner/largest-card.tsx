import { useFormatter, useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { Card } from "@/components/ui/card";
import type { LargeAccount } from "@/lib/server/owner/people";
import { ListedPerson } from "./listed-person";
import { formatBytes } from "./site-cards";

export function LargestCard({ accounts }: { accounts: LargeAccount[] }): ReactElement | null {
  const t = useTranslations("owner.largest");
  const format = useFormatter();
  if (accounts.length === 0) return null;
  return (
    <Card title={t("title")}>
      <ul className="divide-y-2 divide-line">
        {accounts.map(({ person, bytes, quota }) => (
          <ListedPerson key={person.id} person={person}>
            <span className={bytes < quota ? "text-muted" : "font-bold text-accent-ink"}>
              {t("used", { used: formatBytes(format, bytes), quota: formatBytes(format, quota) })}
            </span>
          </ListedPerson>
        ))}
      </ul>
      <p className="mt-2 text-muted">{t("about")}</p>
    </Card>
  );
}
