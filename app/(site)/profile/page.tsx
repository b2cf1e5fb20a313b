import type { Metadata } from "next";
import { redirect } from "next/navigation";
import { getTranslations } from "next-intl/server";
import type { ReactElement } from "react";
import { Handle } from "@/components/accounts/handle";
import { TokenIcon } from "@/components/board/tokens/token-icon";
import { Name } from "@/components/i18n/tags";
import { usualToken } from "@/lib/contracts/tokens";
import { readRivalries, readTotals } from "@/lib/server/accounts/record";
import { HISTORY_CURSOR, listGames } from "@/lib/server/games/list";
import { requireViewer } from "@/lib/web/viewer";
import { EditProfile } from "./edit-profile";
import { History } from "./history";
import { Rivalries } from "./rivalries";
import { TotalTiles } from "./totals";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("profile"))("title") };
}

type Props = { searchParams: Promise<{ before?: string | string[] }> };

export default async function ProfilePage({ searchParams }: Props): Promise<ReactElement> {
  const viewer = await requireViewer("/profile");
  const { before } = await searchParams;
  const [totals, rivalries, history] = await Promise.all([
    readTotals(viewer),
    readRivalries(viewer),
    listGames(viewer, { cursor: String(before || HISTORY_CURSOR) }),
  ]);
  if (!history.ok) redirect("/profile");
  const token = usualToken(viewer);
  return (
    <div className="space-y-5">
      <div className="flex flex-wrap items-center justify-between gap-x-6 gap-y-3">
        <div className="flex min-w-0 items-center gap-4">
          <TokenIcon token={token} name={viewer.name} className="size-18 sm:size-24" />
          <div className="min-w-0">
            <h1 className="text-3xl sm:text-4xl">
              <Name>{viewer.name}</Name>
            </h1>
            <p className="text-lg text-muted">
              <Handle username={viewer.username} />
            </p>
          </div>
        </div>
        <EditProfile name={viewer.name} token={token} />
      </div>
      <TotalTiles totals={totals} />
      <Rivalries rivalries={rivalries} />
      <History page={history.value} viewerId={viewer.id} newest={!before} />
    </div>
  );
}
