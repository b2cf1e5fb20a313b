import { Check, Trash2 } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { ActionButton } from "@/components/accounts/action-button";
import { LocalTime } from "@/components/ui/local-time";
import { Panel } from "@/components/ui/panel";
import type { Matter } from "@/lib/server/owner/reports";
import { closeReportAction, takeDownMessageAction } from "./actions";
import { ListedPerson } from "./listed-person";

export function ReportsPanel({ matters }: { matters: Matter[] }): ReactElement {
  const t = useTranslations("owner.reports");
  return (
    <Panel title={t("title")}>
      {matters.length === 0 && <p className="text-muted">{t("none")}</p>}
      <div className="divide-y-2 divide-line">
        {matters.map(({ id, author, kind, text, reporters, at }) => (
          <article key={id} className="pb-3">
            <ul>
              <ListedPerson person={author} />
            </ul>
            <blockquote dir="auto" className="rounded-control bg-sunk px-3 py-2 font-semibold wrap-anywhere">
              {text}
            </blockquote>
            <div className="mt-2 flex flex-wrap items-center gap-2">
              <p className="grow text-muted max-sm:basis-full">
                {t("reported", { kind, reporters })} · <LocalTime at={at} format="relative" />
              </p>
              {kind === "message" && (
                <ActionButton action={takeDownMessageAction} input={{ id }}>
                  <Trash2 /> {t("takeDown")}
                </ActionButton>
              )}
              <ActionButton action={closeReportAction} input={{ id }}>
                <Check /> {t("close")}
              </ActionButton>
            </div>
          </article>
        ))}
      </div>
    </Panel>
  );
}
