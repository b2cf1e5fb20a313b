import type { Metadata } from "next";
import Link from "next/link";
import { redirect } from "next/navigation";
import type { ReactElement } from "react";
import { AuthCard } from "@/app/(auth)/auth-card";
import { ButtonLink } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { returnPath, withReturnPath } from "@/lib/contracts/return-path";
import { readOverview } from "@/lib/server/accounts/overview";
import { currentViewer } from "@/lib/web/viewer";
import { SignInForm } from "./sign-in-form";

export const metadata: Metadata = { title: "Sign in" };

type Props = { searchParams: Promise<{ next?: string }> };

export default async function SignInPage({ searchParams }: Props): Promise<ReactElement> {
  const next = returnPath((await searchParams).next);
  const viewer = await currentViewer();
  // Signing in renders this page again, so this is also what sends people on their way.
  if (viewer?.username)
    redirect((await readOverview(viewer)).hasTemporaryPassword ? withReturnPath("/choose-password", next) : next);
  const signUp = withReturnPath("/sign-up", next);
  return (
    <AuthCard
      title="Sign in"
      lead="Welcome back. Your games are where you left them."
      footer={
        <>
          New here?{" "}
          <Link href={signUp} className="link inline-block py-2.5">
            Create an account
          </Link>
        </>
      }
    >
      {viewer && (
        <Notice>
          You are playing as a guest. Signing in leaves those games behind, while{" "}
          <Link href={signUp} className="link">
            a new account keeps them
          </Link>
          .
        </Notice>
      )}
      <SignInForm />
      <ButtonLink href="/recover" variant="quiet" size="small" className="w-full">
        I can't sign in
      </ButtonLink>
    </AuthCard>
  );
}
