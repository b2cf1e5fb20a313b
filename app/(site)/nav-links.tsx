"use client";

import { Dices } from "lucide-react";
import { usePathname } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactElement, ReactNode } from "react";
import { SignOutButton } from "@/app/(accounts)/sign-out-button";
import { ConnectionNotice } from "@/components/game/connection-notice";
import { ButtonLink } from "@/components/ui/button";
import { menuItemStyle } from "@/components/ui/menu";
import { useLiveGames } from "@/lib/client/live-games";
import { withReturnPath } from "@/lib/contracts/return-path";

export function NavLink({ href, children }: { href: string; children: ReactNode }): ReactElement {
  const here = usePathname() === href;
  return (
    <ButtonLink
      href={href}
      variant="quiet"
      size="small"
      aria-current={here ? "page" : undefined}
      className="aria-[current]:bg-sunk max-sm:px-2"
    >
      {children}
    </ButtonLink>
  );
}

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

/** Also keeps every page under the header live, and says when the connection is lost. */
export function GamesLink({ viewerId, waiting }: { viewerId: string; waiting: number }): ReactElement {
  const t = useTranslations("site.nav");
  const count = useLiveGames(viewerId, waiting);
  return (
    <>
      <NavLink href="/">
        <Dices className="max-lg:hidden" /> {t("games")}
        {count > 0 && (
          <span className="min-w-6 rounded-full bg-accent px-1.5 text-on-accent text-sm leading-6">
            {count > 99 ? "99+" : count}
            <span className="sr-only"> {t("waiting")}</span>
          </span>
        )}
      </NavLink>
      <ConnectionNotice />
    </>
  );
}
