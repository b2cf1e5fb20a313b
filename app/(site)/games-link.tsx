"use client";

import { Dices } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { ConnectionNotice } from "@/components/game/connection-notice";
import { useLiveGames } from "@/lib/client/live-games";
import { NavLink } from "./nav-link";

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
