import { useInfiniteQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { readJson } from "@/lib/client/read";
import type { PastGames, SeasonsPage } from "@/lib/contracts/circles";
import { useCirclePage } from "./circle-context";

type Pages = { games: PastGames; seasons: SeasonsPage };

/** A circle comes with its latest games and seasons. `more` is the button that fetches those before `next`. */
export function useEarlier<List extends keyof Pages>(
  list: List,
  next: Pages[keyof Pages]["next"],
  label: string,
): { pages: Pages[List][]; more: ReactElement } {
  const t = useTranslations("common");
  const { circleId } = useCirclePage();
  const [wanted, setWanted] = useState(false);
  const earlier = useInfiniteQuery({
    queryKey: [`circle-${list}`, circleId, next],
    queryFn: ({ pageParam }) => readJson<Pages[List]>(`/circles/${circleId}/${list}`, { before: pageParam }),
    initialPageParam: next,
    getNextPageParam: (page) => page.next,
    enabled: wanted && next !== null,
  });
  const more = (
    <>
      <Notice tone="error">{earlier.isError && t("undelivered")}</Notice>
      {(earlier.data ? earlier.hasNextPage : next !== null) && (
        <Button
          size="small"
          pending={earlier.isFetching}
          onClick={() => (wanted ? earlier.fetchNextPage() : setWanted(true))}
        >
          {label}
        </Button>
      )}
    </>
  );
  return { pages: earlier.data?.pages ?? [], more };
}
