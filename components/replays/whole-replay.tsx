"use client";

import { useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { type ComponentProps, type ReactElement, useMemo } from "react";
import { ConnectionNotice } from "@/components/game/connection-notice";
import { movesQuery } from "@/lib/client/moves-query";
import { ReplayScreen } from "./replay-screen";

type Props = ComponentProps<typeof ReplayScreen> & { lastSeq: number };

/** A long game's page comes without its moves, and they are fetched before it is shown. */
export function WholeReplay({ game, lastSeq, ...rest }: Props): ReactElement {
  const t = useTranslations("replay");
  const complete = game.moves.length === lastSeq;
  const watch = (rest.visitor && rest.token) || undefined;
  const { data } = useQuery({ ...movesQuery(game.id, watch), enabled: !complete, retry: true });
  const whole = useMemo(
    () => (complete ? game : data && { ...game, moves: data.slice(0, lastSeq) }),
    [complete, game, data, lastSeq],
  );
  if (whole) return <ReplayScreen game={whole} {...rest} />;
  return (
    <main className="grid min-h-dvh place-items-center p-6">
      <p role="status" className="text-center font-display text-2xl text-muted motion-safe:animate-pulse">
        {t("fetching", { count: lastSeq })}
      </p>
      <ConnectionNotice />
    </main>
  );
}
