import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import type { ReactElement } from "react";
import { RefreshOn } from "@/components/site/refresh-on";
import { readSignUpMode } from "@/lib/server/accounts/admission";
import { readDeliveries } from "@/lib/server/owner/deliveries";
import { listRunningGames, readFigures, readStorage, readTroubles } from "@/lib/server/owner/overview";
import { listLargestAccounts } from "@/lib/server/owner/people";
import { listMatters, REPORTS_SUBJECT } from "@/lib/server/owner/reports";
import { runtime } from "@/lib/server/platform/runtime";
import { DeliveriesCard } from "./deliveries-card";
import { LargestCard } from "./largest-card";
import { OwnerFrame, requireOwner } from "./owner-frame";
import { ReportsCard } from "./reports-card";
import { SignUpCard } from "./sign-up-card";
import { FigureTiles, GamesCard, StorageCard, Troubles } from "./site-cards";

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
      <ReportsCard matters={await listMatters()} />
      <SignUpCard saved={await readSignUpMode()} mayOpen={runtime().settings.SIGNUP === "open"} />
      <StorageCard storage={await readStorage()} />
      <LargestCard accounts={await listLargestAccounts()} />
      <DeliveriesCard deliveries={await readDeliveries()} />
      <GamesCard games={await listRunningGames()} />
    </OwnerFrame>
  );
}
