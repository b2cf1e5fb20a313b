import { useQuery, useQueryClient } from "@tanstack/react-query";
import { Check } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactElement, useEffect, useLayoutEffect, useMemo, useState, useTransition } from "react";
import { Button } from "@/components/ui/button";
import { useStreamEvents } from "@/lib/client/live-updates";
import { readJson } from "@/lib/client/read";
import { refresh } from "@/lib/client/refresh";
import type { Game } from "@/lib/contracts/game";
import { isSlow, mayBeSlow } from "../pace";
import { type Scene, useScene } from "../scene";
import { useNow } from "../use-now";
import type { MainButton } from "./main-button";
import { cameFromQueue, noteQueued } from "./queued-game";

/** "Next game" takes Roll's place, and works once the thumb has been off it for this long. */
const SETTLE_MS = 600;
/** The stream tells of new turns sooner, where there is one. */
const POLL_MS = 60_000;
/** Someone who has rolled this lately is still at the table. */
const PRESENT_MS = 120_000;

const turnsKey = ["turns"];

type Queue = { count: number; open: () => void; opening: boolean };

/** The other games in which it is the viewer's turn, with the most urgent one loaded. Undefined until they are known. */
function useQueue(gameId: string, enabled: boolean): Queue | undefined {
  const router = useRouter();
  const client = useQueryClient();
  const [opening, startOpening] = useTransition();
  const { data } = useQuery({
    queryKey: [...turnsKey, gameId],
    queryFn: async () => (await readJson<{ turns: string[] }>("/me/waiting")).turns.filter((id) => id !== gameId),
    refetchInterval: POLL_MS,
    enabled,
  });
  const readAgain = (changedId: string): void => void (enabled && changedId !== gameId && refresh(client, turnsKey));
  useStreamEvents({
    patch: (patch) => "toMove" in patch.changes && readAgain(patch.gameId),
    hint: (hint) => readAgain(hint.gameId),
  });

  const turns = enabled ? data : undefined;
  const next = turns?.[0];
  useEffect(() => {
    if (next) router.prefetch(`/games/${next}`, { kind: "full" });
  }, [next, router]);

  return useMemo(() => {
    function open(): void {
      if (!next) return;
      noteQueued(next);
      startOpening(() => router.push(`/games/${next}`));
    }
    return turns && { count: turns.length, open, opening };
  }, [turns, next, opening, router]);
}

/** A game with no turn limit is being played live if another person has just rolled, with this page open. */
function isLive({ game, playback, mySeats }: Scene, opened: Game, now: number): boolean {
  if (game.turnLimit !== null) return false;
  const theirs = playback.shownMoves.findLast(
    ({ seat, auto }) => !auto && !mySeats.includes(seat) && game.seats[seat]?.kind !== "bot",
  );
  return theirs !== undefined && theirs.seq > opened.lastSeq && now - Date.parse(theirs.at) < PRESENT_MS;
}

type Props = {
  /** The game as it was when the page opened. */
  opened: Game;
  onOffer: (button: MainButton | null) => void;
  /** "Next game" has gone, perhaps from under a thumb. */
  onWithdrawn: () => void;
};

/**
 * Offers the dock its main button for when the viewer's turn is done. It draws nothing itself, so that the button stays
 * one element and keeps the focus. It is there while the roll is still being shown, which is when the next game loads.
 */
export function NextGame({ opened, onOffer, onWithdrawn }: Props): null {
  const t = useTranslations("dock");
  const scene = useScene();
  const { game, situation, mySeats } = scene;
  const now = useNow(POLL_MS);
  const queue = useQueue(game.id, now !== null && !isLive(scene, opened, now));
  const idle = situation.kind === "waiting" || situation.kind === "paused";
  const offered = idle && queue !== undefined && queue.count > 0;
  const hadTurn = mySeats.some((seat) => opened.toMove.includes(seat));
  const done = idle && queue?.count === 0 && (cameFromQueue(game.id) || (hadTurn && isSlow(opened, now ?? 0)));

  const [earlyPresses, setEarlyPresses] = useState(0);
  const [settled, setSettled] = useState(false);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each early press starts the wait again
  useEffect(() => {
    if (!offered) return setSettled(false);
    const timer = setTimeout(() => setSettled(true), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [offered, earlyPresses]);
  useLayoutEffect(() => (offered ? onWithdrawn : undefined), [offered, onWithdrawn]);

  useLayoutEffect(() => {
    if (offered) {
      onOffer({
        label: <span className="text-xl leading-none lg:text-2xl">{t("nextGame", { count: queue.count })}</span>,
        press: settled && !queue.opening ? queue.open : undefined,
        pressTooSoon: () => setEarlyPresses((presses) => presses + 1),
      });
    } else if (done) {
      onOffer({
        label: (
          <span role="status" className="flex items-center gap-1.5 text-ink text-lg leading-none lg:text-2xl">
            <Check className="size-6" /> {t("allDone")}
          </span>
        ),
      });
    }
    return () => onOffer(null);
  }, [offered, done, settled, queue, onOffer, t]);
  return null;
}

/** The same way on from the results, for a slow game that has ended. */
export function NextGameAfterResults(): ReactElement | null {
  const t = useTranslations("dock");
  const { game, mySeats } = useScene();
  const slow = mayBeSlow(game) && (game.turnLimit !== null || cameFromQueue(game.id));
  const queue = useQueue(game.id, slow && mySeats.length > 0);
  if (!queue?.count) return null;
  return (
    <Button className="basis-full!" pending={queue.opening} onClick={queue.open}>
      {t("nextGame", { count: queue.count })}
    </Button>
  );
}
