"use client";

import { useInfiniteQuery } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactElement, type ReactNode, useEffect } from "react";
import { BoardThumbnail } from "@/components/board/board-thumbnail";
import { shareSketches } from "@/components/board/shared-sketches";
import { Button } from "@/components/ui/button";
import { Panel } from "@/components/ui/panel";
import { type GamesPage, gamesQuery } from "@/lib/client/games-query";
import { RefusedRead } from "@/lib/client/read";
import type { ListedGame } from "@/lib/contracts/game";
import { presetBoards } from "@/lib/engine/presets";
import { GamePanel } from "./game-panel";

/** `children` go between the games that wait for the viewer and the rest. */
type Props = { viewerId: string; firstPage: GamesPage; children: ReactNode };

export function GameShelves({ viewerId, firstPage, children }: Props): ReactElement {
  const t = useTranslations("home");
  const { data, error, hasNextPage, fetchNextPage, isFetchingNextPage } = useInfiniteQuery(gamesQuery(firstPage));
  const router = useRouter();
  const signedOut = error instanceof RefusedRead && error.status === 401;
  useEffect(() => {
    if (signedOut) router.refresh();
  }, [signedOut, router]);

  // A game that changes shelf between the reads of two pages is on both.
  const listed = (data?.pages ?? [firstPage]).flatMap((page) => page.games);
  const games = [...new Map(listed.map((game) => [game.id, game])).values()];

  if (games.length === 0) {
    return (
      <Panel className="grid items-center gap-x-10 gap-y-5 bg-square-4! sm:grid-cols-[auto_1fr] sm:p-10">
        <BoardThumbnail board={presetBoards.classic} className="mx-auto size-44 -rotate-3 drop-shadow-md md:size-72" />
        <div className="min-w-0 space-y-4">
          <h2 className="text-2xl sm:text-3xl">{t("empty.title")}</h2>
          <p className="text-lg">{t("empty.words")}</p>
          {children}
        </div>
      </Panel>
    );
  }
  const { sketches, idOf } = shareSketches(games.map((game) => game.board));

  function shelf(name: ListedGame["shelf"]): ReactNode {
    const shelved = games.filter((game) => game.shelf === name);
    const title = t(`shelves.${name}`);
    return (
      shelved.length > 0 && (
        <section aria-label={title}>
          <h2 className={`mb-2.5 text-xl sm:text-2xl ${name === "your-turn" ? "text-accent-ink" : ""}`}>{title}</h2>
          <ul className={`grid gap-4 ${shelved.length > 1 ? "md:grid-cols-2" : ""}`}>
            {shelved.map((game) => (
              <GamePanel key={game.id} game={game} viewerId={viewerId} sketchId={idOf(game.board)} />
            ))}
          </ul>
        </section>
      )
    );
  }

  return (
    <div className="grid grid-cols-[minmax(0,1fr)] gap-7">
      {sketches}
      {shelf("your-turn")}
      {shelf("invited")}
      {children}
      {shelf("waiting")}
      {shelf("over")}
      {hasNextPage && (
        <Button className="mx-auto" pending={isFetchingNextPage} onClick={() => fetchNextPage()}>
          {t("more")}
        </Button>
      )}
    </div>
  );
}
