import { Dices, Flame, Medal, Trophy } from "lucide-react";
import type { Metadata } from "next";
import { redirect } from "next/navigation";
import { useFormatter, useTranslations } from "next-intl";
import { getTranslations } from "next-intl/server";
import type { ReactElement } from "react";
import { Handle } from "@/components/accounts/handle";
import { TokenIcon } from "@/components/board/tokens/token-icon";
import { Name } from "@/components/i18n/tags";
import { cardStyle } from "@/components/ui/card";
import { usualToken } from "@/lib/contracts/tokens";
import { readRivalries, readTotals, type Totals } from "@/lib/server/accounts/record";
import { HISTORY_CURSOR, listGames } from "@/lib/server/games/list";
import { requireViewer } from "@/lib/web/viewer";
import { EditProfile } from "./edit-profile";
import { History } from "./history";
import { Rivalries } from "./rivalries";

const tiles = [
  { key: "games", Icon: Dices, colour: "bg-square-2" },
  { key: "wins", Icon: Trophy, colour: "bg-square-1" },
  { key: "streak", Icon: Flame, colour: "bg-square-4" },
  { key: "bestStreak", Icon: Medal, colour: "bg-square-3" },
] as const;

function TotalTiles({ totals }: { totals: Totals }): ReactElement {
  const t = useTranslations("profile");
  const format = useFormatter();
  return (
    <dl className="grid grid-cols-2 gap-3 md:grid-cols-4">
      {tiles.map(({ key, Icon, colour }) => (
        <div key={key} className={`${cardStyle} flex flex-col-reverse p-3 sm:p-4`}>
          <dt className="font-bold text-muted">{t(`totals.${key}`)}</dt>
          <dd className="flex items-center justify-between gap-2 font-display font-semibold text-4xl">
            {format.number(totals[key])}
            <span className={`grid size-11 shrink-0 rotate-6 place-items-center rounded-xl ${colour}`}>
              <Icon />
            </span>
          </dd>
        </div>
      ))}
    </dl>
  );
}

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
