import type { Metadata } from "next";
import Link from "next/link";
import { redirect } from "next/navigation";
import type { ReactElement } from "react";
import { AuthCard } from "@/app/(auth)/auth-card";
import { Notice } from "@/components/ui/notice";
import { returnPath, withReturnPath } from "@/lib/contracts/return-path";
import { signUpClosed } from "@/lib/server/accounts/admission";
import { maySignUp } from "@/lib/server/accounts/sign-up";
import { translatorFor } from "@/lib/server/i18n/translator";
import { currentLanguage } from "@/lib/web/request-language";
import { currentViewer } from "@/lib/web/viewer";
import { SignUpForm } from "./sign-up-form";

export const metadata: Metadata = { title: "Sign up" };

type Props = { searchParams: Promise<{ next?: string }> };

export default async function SignUpPage({ searchParams }: Props): Promise<ReactElement> {
  const next = returnPath((await searchParams).next);
  const guest = await currentViewer();
  // Signing up renders this page again, so this is also what sends people on their way.
  if (guest?.username) redirect(next);
  // Someone on their way to an invite link holds that link.
  const invite = next.match(/^\/join\/([\w-]+)/)?.[1];
  const admitted = guest !== null || (await maySignUp(invite));
  return (
    <AuthCard
      title={guest ? "Keep your games" : "Sign up"}
      lead={
        guest
          ? "With an account, your games follow you to any device."
          : admitted && "Two things to choose, and you're in."
      }
      footer={
        <>
          Have an account?{" "}
          <Link href={withReturnPath("/sign-in", next)} className="link inline-block py-2.5">
            Sign in
          </Link>
        </>
      }
    >
      {admitted ? (
        <SignUpForm invite={invite} />
      ) : (
        <Notice>{translatorFor(await currentLanguage())(signUpClosed().error.key)}</Notice>
      )}
    </AuthCard>
  );
}
