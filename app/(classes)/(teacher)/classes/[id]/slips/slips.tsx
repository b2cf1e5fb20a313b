"use client";

import { ArrowLeft, Printer, RefreshCw } from "lucide-react";
import { useRouter } from "next/navigation";
import { useLocale, useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import { replaceHomeCodeAction } from "@/app/(classes)/(teacher)/classes/actions";
import { CodeSign } from "@/components/classes/code-sign";
import { byName } from "@/components/classes/name-grid";
import { Name, tags } from "@/components/i18n/tags";
import { Button, ButtonLink } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { reachOf, shareUrl } from "@/components/ui/link-reach";
import { Notice } from "@/components/ui/notice";
import { PageHeading } from "@/components/ui/page-heading";
import { QrCode } from "@/components/ui/qr-code";
import { useHydrated } from "@/components/ui/use-hydrated";
import type { Slip } from "@/lib/contracts/homework";

type Props = { classId: string; className: string; slips: Slip[] };

/** To print and cut out. */
export function Slips({ classId, className, slips }: Props): ReactElement {
  const t = useTranslations("classes");
  const [router, locale] = [useRouter(), useLocale()];
  const [replacing, setReplacing] = useState<Slip>();
  const url = useHydrated() ? shareUrl("/homework") : null;
  const actions = (
    <>
      <ButtonLink href={`/classes/${classId}`} variant="quiet" size="small">
        <ArrowLeft className="rtl:-scale-x-100" /> {t("projector.toClass")}
      </ButtonLink>
      <Button variant="accent" onClick={() => window.print()}>
        <Printer /> {t("slips.print")}
      </Button>
    </>
  );
  return (
    <>
      <div className="print:hidden">
        <PageHeading title={t("slips.title")} actions={actions}>
          {t("slips.lead")}
        </PageHeading>
        <Notice className="mb-5">{url && reachOf(url) && t("slips.outOfReach")}</Notice>
      </div>
      <ul className="grid grid-cols-[minmax(0,1fr)] gap-3 md:grid-cols-2 print:grid-cols-2 print:gap-0">
        {byName(slips, locale).map((slip) => (
          <li
            key={slip.id}
            className="flex break-inside-avoid flex-wrap items-center justify-center gap-3 rounded-card border-2 border-edge border-dashed bg-card p-3 print:flex-nowrap print:rounded-none print:border print:bg-white print:text-black"
          >
            <div className="min-w-0 grow basis-52 text-center">
              <h2 className="text-xl">
                <Name>{slip.name}</Name>
              </h2>
              <p className="mb-1 text-sm">{t.rich("slips.of", { name: className, ...tags })}</p>
              <CodeSign
                path="/homework"
                code={slip.code}
                className="text-sm [&>[data-code]]:text-2xl print:[&>[data-code]]:text-lg"
              />
              <Button variant="quiet" size="small" className="print:hidden" onClick={() => setReplacing(slip)}>
                <RefreshCw /> {t("slips.replace")}
              </Button>
            </div>
            <div className="size-28 shrink-0">
              {url && <QrCode text={`${url}?c=${slip.code}`} className="size-full" />}
            </div>
          </li>
        ))}
      </ul>
      <ConfirmDialog
        open={replacing !== undefined}
        onClose={() => setReplacing(undefined)}
        title={t("slips.replace")}
        confirm={t("slips.replace")}
        action={() => replaceHomeCodeAction({ classId, pupilId: replacing?.id ?? "" }).finally(router.refresh)}
      >
        {t.rich("slips.replaceWords", { name: replacing?.name ?? "", ...tags })}
      </ConfirmDialog>
    </>
  );
}
