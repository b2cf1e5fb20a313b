import type { Metadata } from "next";
import { redirect } from "next/navigation";
import { getTranslations } from "next-intl/server";
import type { ReactElement } from "react";
import { AuthPanel } from "@/app/(accounts)/auth-panel";
import { linkTo } from "@/app/(accounts)/link-tag";
import { OneTapSignIn } from "@/app/(accounts)/one-tap-sign-in";
import { ButtonLink } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { returnPath, withReturnPath } from "@/lib/contracts/return-path";
import { readOverview } from "@/lib/server/accounts/overview";
import { currentViewer } from "@/lib/web/viewer";
import { SignInForm } from "./sign-in-form";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("auth.signIn"))("title") };
}

type Props = { searchParams: Promise<{ next?: string }> };

export default async function SignInPage({ searchParams }: Props): Promise<ReactElement> {
  const t = await getTranslations("auth.signIn");
  const next = returnPath((await searchParams).next);
  const viewer = await currentViewer();
  // Signing in renders this page again, so this is also what sends people on their way.
  if (viewer?.username)
    redirect((await readOverview(viewer)).hasTemporaryPassword ? withReturnPath("/choose-password", next) : next);
  const signUp = linkTo(withReturnPath("/sign-up", next));
  return (
    <AuthPanel title={t("title")} lead={t("lead")} footer={t.rich("newHere", signUp)}>
      {viewer && <Notice>{t.rich("asGuest", signUp)}</Notice>}
      <OneTapSignIn next={next} className="border-line border-b-2 pb-5" />
      <SignInForm />
      <ButtonLink href={withReturnPath("/device", next)} variant="quiet" size="small" className="w-full">
        {(await getTranslations("devices.enter"))("haveCode")}
      </ButtonLink>
      <ButtonLink href="/recover" variant="quiet" size="small" className="w-full">
        {t("cannot")}
      </ButtonLink>
    </AuthPanel>
  );
}
