"use client";

import { useInfiniteQuery } from "@tanstack/react-query";
import { Dices } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactElement, useEffect } from "react";
import { shareSketches } from "@/components/board/shared-sketches";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { type GamesPage, gamesQuery } from "@/lib/client/games-query";
import { RefusedRead } from "@/lib/client/read";
import type { ListedGame } from "@/lib/contracts/game";
import { GameCard } from "./game-card";

const shelfTitles: Record<ListedGame["shelf"], string> = {
  "your-turn": "Your turn",
  invited: "Invitations",
  waiting: "Waiting for others",
  over: "Finished",
};

export function GameShelves({ viewerId, firstPage }: { viewerId: string; firstPage: GamesPage }): ReactElement {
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
      <EmptyState icon={<Dices />} title="No games yet">
        Start one and invite your friends, or warm up against the computer. Invitations to you will appear here.
      </EmptyState>
    );
  }
  const { sketches, idOf } = shareSketches(games.map((game) => game.board));
  return (
    <div className="grid gap-x-4 gap-y-7 md:grid-cols-2">
      {sketches}
      {Object.entries(shelfTitles).map(([shelf, title]) => {
        const shelved = games.filter((game) => game.shelf === shelf);
        return (
          shelved.length > 0 && (
            <section key={shelf} aria-label={title} className={`min-w-0 ${shelved.length > 1 ? "col-span-full" : ""}`}>
              <h2 className="mb-2.5 text-2xl">{title}</h2>
              <ul className={`grid gap-4 ${shelved.length > 1 ? "md:grid-cols-2" : ""}`}>
                {shelved.map((game) => (
                  <GameCard key={game.id} game={game} viewerId={viewerId} sketchId={idOf(game.board)} />
                ))}
              </ul>
            </section>
          )
        );
      })}
      {hasNextPage && (
        <Button className="col-span-full mx-auto" pending={isFetchingNextPage} onClick={() => fetchNextPage()}>
          Show more games
        </Button>
      )}
    </div>
  );
}
