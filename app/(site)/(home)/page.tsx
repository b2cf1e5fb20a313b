import type { ReactElement } from "react";
import { listCircles } from "@/lib/server/circles/read";
import { listGames } from "@/lib/server/games/list";
import { readSignUpMode } from "@/lib/server/owner/sign-up-mode";
import { currentViewer } from "@/lib/web/viewer";
import { Inbox } from "./inbox";
import { Welcome } from "./welcome";

export default async function HomePage(): Promise<ReactElement> {
  const viewer = await currentViewer();
  if (!viewer) return <Welcome byInvitation={(await readSignUpMode()) !== "open"} />;
  const firstPage = await listGames(viewer);
  if (!firstPage.ok) throw new Error(firstPage.error.key);
  return <Inbox viewer={viewer} firstPage={firstPage.value} circles={await listCircles(viewer)} />;
}
