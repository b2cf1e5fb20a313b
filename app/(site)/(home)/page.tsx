import type { ReactElement } from "react";
import { refuseNewcomer } from "@/lib/server/accounts/admission";
import { maySignUp } from "@/lib/server/accounts/sign-up";
import { listCircles } from "@/lib/server/circles/read";
import { listGames } from "@/lib/server/games/list";
import { translatorFor } from "@/lib/server/i18n/translator";
import { currentLanguage } from "@/lib/web/request-language";
import { currentViewer } from "@/lib/web/viewer";
import { Inbox } from "./inbox";
import { Welcome } from "./welcome";

/** Null on a site that anyone may join. */
async function whyNoNewcomers(): Promise<string | null> {
  if (await maySignUp(undefined)) return null;
  return translatorFor(await currentLanguage())((await refuseNewcomer()).error.key);
}

export default async function HomePage(): Promise<ReactElement> {
  const viewer = await currentViewer();
  if (!viewer) return <Welcome refusal={await whyNoNewcomers()} />;
  const firstPage = await listGames(viewer);
  if (!firstPage.ok) throw new Error(firstPage.error.key);
  return <Inbox viewer={viewer} firstPage={firstPage.value} circles={await listCircles(viewer)} />;
}
