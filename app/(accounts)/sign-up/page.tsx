import type { Metadata } from "next";
import { headers } from "next/headers";
import { redirect } from "next/navigation";
import { getTranslations } from "next-intl/server";
import type { ReactElement } from "react";
import { AuthPanel } from "@/app/(accounts)/auth-panel";
import { linkTo } from "@/app/(accounts)/link-tag";
import { Notice } from "@/components/ui/notice";
import { inviteIn, returnPath, withReturnPath } from "@/lib/contracts/return-path";
import { refuseNewcomer } from "@/lib/server/accounts/admission";
import { UNNAMED_GUEST } from "@/lib/server/accounts/guests";
import { readOverview } from "@/lib/server/accounts/overview";
import { maySignUp } from "@/lib/server/accounts/sign-up";
import { translatorFor } from "@/lib/server/i18n/translator";
import { currentPasskeySite } from "@/lib/web/passkey-action";
import { currentProvider } from "@/lib/web/provider";
import { currentLanguage } from "@/lib/web/request-language";
import { currentViewer } from "@/lib/web/viewer";
import { SignUpForm } from "./sign-up-form";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("auth.signUp"))("title") };
}

type Props = { searchParams: Promise<{ next?: string }> };

export default async function SignUpPage({ searchParams }: Props): Promise<ReactElement> {
  const t = await getTranslations("auth.signUp");
  const next = returnPath((await searchParams).next);
  const guest = await currentViewer();
  const signedUp = Boolean(guest?.username);
  // The page stays for the recovery code: when signing up renders it again, and after a reload.
  if (
    guest?.username &&
    (await readOverview(guest)).recoveryCode !== "unsaved" &&
    !(await headers()).has("next-action")
  )
    redirect(next);
  const footer = t.rich("haveAccount", linkTo(withReturnPath("/sign-in", next)));
  if (!guest && !(await maySignUp(inviteIn(next)))) {
    const { error } = await refuseNewcomer();
    return (
      <AuthPanel title={t("title")} footer={footer}>
        <Notice>{translatorFor(await currentLanguage())(error.key)}</Notice>
      </AuthPanel>
    );
  }
  const heading = guest ? { title: t("guestTitle"), lead: t("guestLead") } : { title: t("title"), lead: t("lead") };
  const [site, provider] = await Promise.all([currentPasskeySite(), currentProvider()]);
  return (
    <SignUpForm
      {...heading}
      footer={footer}
      next={next}
      signedUp={signedUp}
      name={guest && guest.name !== UNNAMED_GUEST ? guest.name : ""}
      passkeysWork={Boolean(site?.takesNew)}
      provider={provider?.name}
    />
  );
}
