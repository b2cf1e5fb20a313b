import type { Metadata } from "next";
import { redirect } from "next/navigation";
import { getTranslations } from "next-intl/server";
import type { ReactElement } from "react";
import { AuthPanel } from "@/app/(accounts)/auth-panel";
import { ActionButton } from "@/components/accounts/action-button";
import { tags } from "@/components/i18n/tags";
import { ButtonLink } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { withReturnPath } from "@/lib/contracts/return-path";
import { isOwnerLink } from "@/lib/server/accounts/admission";
import { isOwner } from "@/lib/server/owner/ownership";
import { currentViewer } from "@/lib/web/viewer";
import { becomeOwnerAction } from "./actions";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("owner.become"))("title"), robots: { index: false } };
}

/** Opening it spends nothing, since terminals and chat programs open links to preview them. */
export default async function BecomeOwnerPage({
  params,
}: {
  params: Promise<{ token: string }>;
}): Promise<ReactElement> {
  const [{ token }, viewer, t] = await Promise.all([params, currentViewer(), getTranslations("owner.become")]);
  if (viewer && (await isOwner(viewer.id))) redirect("/owner");
  if (!(await isOwnerLink(token))) {
    return (
      <AuthPanel title={t("title")}>
        <Notice>{(await getTranslations("ownerFailures"))("deadLink")}</Notice>
      </AuthPanel>
    );
  }
  const here = `/become-owner/${token}`;
  return (
    <AuthPanel title={t("title")} lead={t("lead")}>
      <p>{viewer?.username ? t.rich("as", { name: viewer.username, ...tags }) : t("needsAccount")}</p>
      <div className="flex flex-wrap gap-3 *:grow">
        {viewer?.username ? (
          <ActionButton action={becomeOwnerAction} input={{ token }} variant="accent" size="medium">
            {t("title")}
          </ActionButton>
        ) : (
          <>
            <ButtonLink href={withReturnPath("/sign-up", here)} variant="accent">
              {t("signUp")}
            </ButtonLink>
            <ButtonLink href={withReturnPath("/sign-in", here)}>{t("signIn")}</ButtonLink>
          </>
        )}
      </div>
    </AuthPanel>
  );
}
