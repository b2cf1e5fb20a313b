import type { ReactElement, ReactNode } from "react";
import { Notices } from "@/app/(accounts)/back/notices";
import { HomeScreenOffer } from "@/components/accounts/home-screen-offer";
import { PasswordReminder } from "@/components/accounts/password-reminder";
import { SiteFrame } from "@/components/site/site-frame";
import { readOverview } from "@/lib/server/accounts/overview";
import { countWaiting } from "@/lib/server/games/list";
import { reportsAwaiting } from "@/lib/server/owner/reports";
import { readNotices } from "@/lib/server/top/notices";
import { currentViewer } from "@/lib/web/viewer";
import { PlayerNav, VisitorNav } from "./site-nav";

/** The site's frame, with the menu and the notices for whoever is looking. */
export async function WithMenu({ children }: { children: ReactNode }): Promise<ReactElement> {
  const viewer = await currentViewer();
  const nav = viewer ? (
    <PlayerNav reports={await reportsAwaiting(viewer)} viewer={viewer} waiting={await countWaiting(viewer)} />
  ) : (
    <VisitorNav />
  );
  const overview = viewer?.username ? await readOverview(viewer) : null;
  return (
    <SiteFrame nav={nav}>
      {overview?.hasTemporaryPassword && <PasswordReminder />}
      {viewer ? <Notices rendered={await readNotices(viewer)} className="mb-5" /> : <HomeScreenOffer />}
      {children}
    </SiteFrame>
  );
}
