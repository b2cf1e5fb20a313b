import { Clapperboard, Medal, SearchX } from "lucide-react";
import type { Metadata } from "next";
import { redirect } from "next/navigation";
import { useTranslations } from "next-intl";
import { getTranslations } from "next-intl/server";
import type { ReactElement } from "react";
import { shareSketches } from "@/components/board/shared-sketches";
import { usePlainName } from "@/components/i18n/use-plain-name";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { PageHeading } from "@/components/ui/page-heading";
import { Panel } from "@/components/ui/panel";
import { type ReplayFilters, replayFiltersInput } from "@/lib/contracts/replays";
import { type ReplaysPage, readReplays } from "@/lib/server/replays/replays";
import { currentLanguage } from "@/lib/web/request-language";
import { requireViewer } from "@/lib/web/viewer";
import { replaysPath } from "./address";
import { Entry } from "./entry";
import { type Choices, Filters } from "./filters";
import { RivalryScore } from "./rivalry";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("replays"))("title") };
}

type Query = Record<string, string | string[] | undefined>;

/** A value that can't be read is dropped, and the others still apply. */
function filtersIn(query: Query): ReplayFilters {
  const readable = Object.entries(query).filter(
    ([name, value]) => replayFiltersInput.safeParse({ [name]: value }).success,
  );
  return replayFiltersInput.parse(Object.fromEntries(readable));
}

function useChoices({ people, circles, boards }: ReplaysPage): Choices {
  const t = useTranslations("replays");
  const common = useTranslations("common");
  const plainName = usePlainName();
  return {
    person: people.map(({ key, kind, name }) => ({
      key,
      name: kind === "bot" ? t("rivals.computer") : plainName(name),
    })),
    circle: circles,
    board: boards.map(({ key, name, size }) => ({ key, name: name ?? common("squares", { count: size }) })),
    result: (["won", "lost"] as const).map((key) => ({ key, name: t(`filters.results.${key}`) })),
  };
}

type Props = { page: ReplaysPage; filters: ReplayFilters; viewerId: string };

function PastGames({ page, filters: { cursor, ...address }, viewerId }: Props): ReactElement {
  const t = useTranslations("replays");
  const { entries, next } = page;
  const { sketches, idOf } = shareSketches(entries.map(({ game }) => game.board));
  const rivalry = page.people.find(({ key, games }) => key === address.person && games > 0);
  const onlyStarred = replaysPath(address) === replaysPath({ starred: "1" });
  return (
    <div className="space-y-4">
      <Filters address={address} choices={useChoices(page)} />
      {rivalry && (
        <Panel aria-label={t("rivals.title")}>
          <RivalryScore rivalry={rivalry} />
        </Panel>
      )}
      {entries.length === 0 && (
        <EmptyState
          icon={<SearchX />}
          title={t("noMatch")}
          action={<ButtonLink href="/replays">{t("filters.clear")}</ButtonLink>}
        >
          {onlyStarred && t("starHint")}
        </EmptyState>
      )}
      {sketches}
      <ul aria-label={t("title")} className="grid grid-cols-1 gap-3 empty:hidden md:grid-cols-2">
        {entries.map((entry) => (
          <Entry key={entry.game.id} entry={entry} viewerId={viewerId} sketchId={idOf(entry.game.board)} />
        ))}
      </ul>
      <div className="flex flex-wrap justify-center gap-3 empty:hidden">
        {cursor && <ButtonLink href={replaysPath(address)}>{t("newest")}</ButtonLink>}
        {next && <ButtonLink href={replaysPath({ ...address, cursor: next })}>{t("older")}</ButtonLink>}
      </div>
    </div>
  );
}

export default async function Page({ searchParams }: { searchParams: Promise<Query> }): Promise<ReactElement> {
  const t = await getTranslations("replays");
  const filters = filtersIn(await searchParams);
  const viewer = await requireViewer(replaysPath(filters));
  const page = await readReplays(viewer, filters, await currentLanguage());
  if (!page.ok) redirect(replaysPath({ ...filters, cursor: undefined }));
  const { hasPlayed } = page.value;
  const records = (
    <ButtonLink href="/profile" variant="quiet" size="small" className="underline">
      <Medal /> {t("toProfile")}
    </ButtonLink>
  );
  const newGame = (
    <ButtonLink href="/new" variant="accent">
      {t("newGame")}
    </ButtonLink>
  );
  return (
    <>
      <PageHeading title={t("title")} actions={hasPlayed && records} />
      {hasPlayed ? (
        <PastGames page={page.value} filters={filters} viewerId={viewer.id} />
      ) : (
        <EmptyState icon={<Clapperboard />} title={t("noneTitle")} action={newGame}>
          {t("noneHint")}
        </EmptyState>
      )}
    </>
  );
}
