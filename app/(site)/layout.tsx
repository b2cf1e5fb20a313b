import type { ReactElement, ReactNode } from "react";
import { SiteFrame } from "@/components/site/site-frame";
import { countWaiting } from "@/lib/server/games/list";
import { currentViewer } from "@/lib/web/viewer";
import { PlayerNav, VisitorNav } from "./site-nav";

export default async function SiteLayout({ children }: { children: ReactNode }): Promise<ReactElement> {
  const viewer = await currentViewer();
  const nav = viewer ? <PlayerNav viewer={viewer} waiting={await countWaiting(viewer)} /> : <VisitorNav />;
  return <SiteFrame nav={nav}>{children}</SiteFrame>;
}
