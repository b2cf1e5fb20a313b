import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { ActionButton } from "@/components/accounts/action-button";
import { Name } from "@/components/i18n/tags";
import { LocalTime } from "@/components/ui/local-time";
import { isolate } from "@/lib/i18n/text";
import type { ListedSession } from "@/lib/server/accounts/overview";
import { endSessionAction } from "./actions";

export function SessionList({ sessions }: { sessions: ListedSession[] }): ReactElement {
  const t = useTranslations("settings.sessions");
  return (
    <ul className="divide-y-2 divide-line empty:hidden">
      {sessions.map(({ id, kind, label, createdAt, current }) => (
        <li key={id} className="flex flex-wrap items-center gap-x-3 py-2.5">
          <div className="min-w-0 grow basis-24 leading-snug">
            <Name className="font-bold">{label}</Name>
            <div className="text-muted text-sm">
              {t.rich(`since.${kind}`, { when: () => <LocalTime at={createdAt} /> })}
            </div>
          </div>
          {current ? (
            <span className="rounded-full bg-good-soft px-3 py-1 font-bold text-sm">{t("current")}</span>
          ) : (
            <ActionButton
              action={endSessionAction}
              input={{ id }}
              aria-label={t(`endNamed.${kind}`, { name: isolate(label) })}
            >
              {t(`end.${kind}`)}
            </ActionButton>
          )}
        </li>
      ))}
    </ul>
  );
}
