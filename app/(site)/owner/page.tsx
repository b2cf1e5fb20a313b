import type { Metadata } from "next";
import { useFormatter, useTranslations } from "next-intl";
import { getTranslations } from "next-intl/server";
import type { ReactElement } from "react";
import { RefreshOn } from "@/components/site/refresh-on";
import { Panel } from "@/components/ui/panel";
import { readSignUpMode } from "@/lib/server/accounts/admission";
import { readDeliveries } from "@/lib/server/owner/deliveries";
import { listRunningGames, readFigures, readStorage, readTroubles } from "@/lib/server/owner/overview";
import { type LargeAccount, listLargestAccounts } from "@/lib/server/owner/people";
import { listMatters, REPORTS_SUBJECT } from "@/lib/server/owner/reports";
import { runtime } from "@/lib/server/platform/runtime";
import { DeliveriesPanel } from "./deliveries-panel";
import { ListedPerson } from "./listed-person";
import { OwnerFrame, requireOwner } from "./owner-frame";
import { ReportsPanel } from "./reports-panel";
import { SignUpPanel } from "./sign-up-panel";
import { FigureTiles, formatBytes, GamesPanel, StoragePanel, Troubles } from "./site-panels";

function LargestPanel({ accounts }: { accounts: LargeAccount[] }): ReactElement | null {
  const t = useTranslations("owner.largest");
  const format = useFormatter();
  if (accounts.length === 0) return null;
  return (
    <Panel title={t("title")}>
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
    </Panel>
  );
}

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("owner"))("title") };
}

export default async function OwnerPage(): Promise<ReactElement> {
  await requireOwner("overview");
  return (
    <OwnerFrame page="overview">
      <RefreshOn subject={REPORTS_SUBJECT} />
      <Troubles troubles={readTroubles()} />
      <FigureTiles figures={await readFigures()} />
      <ReportsPanel matters={await listMatters()} />
      <SignUpPanel saved={await readSignUpMode()} mayOpen={runtime().settings.SIGNUP === "open"} />
      <StoragePanel storage={await readStorage()} />
      <LargestPanel accounts={await listLargestAccounts()} />
      <DeliveriesPanel deliveries={await readDeliveries()} />
      <GamesPanel games={await listRunningGames()} />
    </OwnerFrame>
  );
}
