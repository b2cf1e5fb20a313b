import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import type { ReactElement } from "react";
import { AuthPanel } from "@/app/(accounts)/auth-panel";
import { ButtonLink } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { returnPath, withReturnPath } from "@/lib/contracts/return-path";
import type { MessageKey } from "@/lib/i18n/phrase";
import { currentViewer } from "@/lib/web/viewer";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("auth.provider"))("failed") };
}

/** The reason is in the address, where anyone can write, so only these are shown. */
const REASONS = [
  "accountFailures.tookTooLong",
  "accountFailures.signUpClosed",
  "accountFailures.needsOwnerLink",
  "accountFailures.provider.taken",
  "accountFailures.provider.notYours",
  "accountFailures.provider.stale",
  "ownerFailures.closed",
  "ownerFailures.suspended",
] as const satisfies MessageKey[];

type Props = { searchParams: Promise<{ why?: string; next?: string }> };

/** Where a trip to the provider ends if it did not work. */
export default async function ProviderFailedPage({ searchParams }: Props): Promise<ReactElement> {
  const [query, viewer, t] = await Promise.all([searchParams, currentViewer(), getTranslations()]);
  const next = returnPath(query.next);
  return (
    <AuthPanel title={t("auth.provider.failed")}>
      <Notice tone="error">{t(REASONS.find((key) => key === query.why) ?? "accountFailures.provider.failed")}</Notice>
      <ButtonLink href={viewer?.username ? next : withReturnPath("/sign-in", next)} variant="accent" className="w-full">
        {t("common.goBack")}
      </ButtonLink>
    </AuthPanel>
  );
}
