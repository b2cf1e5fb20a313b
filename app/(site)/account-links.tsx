"use client";

import dynamic from "next/dynamic";
import { usePathname } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { SignOutButton } from "@/app/(accounts)/sign-out-button";
import { ButtonLink } from "@/components/ui/button";
import { menuItemStyle } from "@/components/ui/menu";
import { withReturnPath } from "@/lib/contracts/return-path";

export function SignInLink(): ReactElement {
  const t = useTranslations("site.nav");
  return (
    <ButtonLink href={withReturnPath("/sign-in", usePathname())} size="small" className="whitespace-nowrap">
      {t("signIn")}
    </ButtonLink>
  );
}

export function SignOutItem(): ReactElement {
  return <SignOutButton className={menuItemStyle} />;
}

/** Loaded apart, so that a visitor doesn't download what keeps a player's games live. */
export const GamesLink = dynamic(() => import("./games-link").then((module) => module.GamesLink));
