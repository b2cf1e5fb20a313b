import { Dices, Flame, Medal, Trophy } from "lucide-react";
import type { Metadata } from "next";
import { useFormatter, useTranslations } from "next-intl";
import { getTranslations } from "next-intl/server";
import type { ReactElement } from "react";
import { replaysPath } from "@/app/(site)/replays/address";
import { RivalryScore } from "@/app/(site)/replays/rivalry";
import { Handle } from "@/components/accounts/handle";
import { TokenIcon } from "@/components/board/tokens/token-icon";
import { Name } from "@/components/i18n/tags";
import { RecordTiles } from "@/components/replays/record-tiles";
import { Link } from "@/components/ui/link";
import { Panel, panelStyle } from "@/components/ui/panel";
import { recordKinds } from "@/lib/contracts/groups";
import { usualToken } from "@/lib/contracts/tokens";
import type { Totals } from "@/lib/games/track-record";
import { type Rivalry, readProfile } from "@/lib/server/replays/rivalries";
import { requireViewer } from "@/lib/web/viewer";
import { EditProfile } from "./edit-profile";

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
        <div key={key} className={`${panelStyle} flex flex-col-reverse p-3 sm:p-4`}>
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

/** Each leads to the games that it counts. */
function Rivalries({ rivalries }: { rivalries: Rivalry[] }): ReactElement {
  const t = useTranslations("replays.rivals");
  return (
    <Panel title={t("title")} aria-label={t("title")}>
      {rivalries.length === 0 && <p className="text-muted">{t("none")}</p>}
      <ul className="grid grid-cols-1 gap-3 empty:hidden md:grid-cols-2">
        {rivalries.map((rivalry) => (
          <li key={rivalry.key}>
            <Link
              href={replaysPath({ person: rivalry.key })}
              className="flex h-full rounded-2xl border-2 border-line p-3 hover:bg-ink/5"
            >
              <RivalryScore rivalry={rivalry} />
            </Link>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

export default async function ProfilePage(): Promise<ReactElement> {
  const viewer = await requireViewer("/profile");
  const t = await getTranslations("replays.records");
  const { totals, records, rivalries } = await readProfile(viewer);
  const held = recordKinds.flatMap((kind) => (records[kind] ? { kind, ...records[kind] } : []));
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
      {held.length > 0 && (
        <Panel title={t("title")}>
          <RecordTiles records={held} none={t("none")} />
        </Panel>
      )}
    </div>
  );
}
