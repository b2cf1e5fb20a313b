import { Dices, UsersRound } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import { LeadLine, NextGameLine } from "@/components/circles/lines";
import { NewCircleForm } from "@/components/circles/new-circle-form";
import { useCircle, useInvitation } from "@/components/circles/queries";
import { currentTable } from "@/components/circles/tables";
import { useActor, useScene } from "@/components/game/scene";
import { NextSteps } from "@/components/game/victory/next-steps";
import { RematchButton } from "@/components/game/victory/rematch-button";
import { Button, ButtonLink } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Notice } from "@/components/ui/notice";
import { Skeleton } from "@/components/ui/skeleton";
import { useAction } from "@/components/ui/use-action";
import { createCircleAction } from "./actions";

/** Makes a circle of a finished game. */
function KeepPlaying(): ReactElement | null {
  const t = useTranslations("circles.result");
  const { game } = useScene();
  const [open, setOpen] = useState(false);
  if (game.seats.filter(({ userId }) => userId !== null).length < 2) return null;
  return (
    <>
      <Button size="small" onClick={() => setOpen(true)}>
        <UsersRound /> {t("keep")}
      </Button>
      <Dialog open={open} onClose={() => setOpen(false)} title={t("keep")}>
        <p className="mb-4 text-lg">{t("keepWords")}</p>
        <NewCircleForm create={createCircleAction} gameId={game.id} />
      </Dialog>
    </>
  );
}

/** For a player of the game who isn't in its circle. */
function OutsideCircle({ circleId }: { circleId: string }): ReactElement {
  const t = useTranslations("circles.result");
  const invitation = useInvitation(circleId);
  if (invitation === undefined) return <Skeleton className="h-11" />;
  if (invitation === null) return <p className="text-center">{t("withoutYou")}</p>;
  return (
    <div className="grid gap-2 text-center">
      <p>{t("invited")}</p>
      <ButtonLink href={`/circles/join/${invitation.invite}`} variant="accent">
        <UsersRound /> {t("seeInvitation")}
      </ButtonLink>
    </div>
  );
}

/** How the circle stands now, and its next game. */
function NextInCircle({ circleId }: { circleId: string }): ReactElement {
  const t = useTranslations("circles.result");
  const victory = useTranslations("victory");
  const { game } = useScene();
  const { actions } = useActor();
  const router = useRouter();
  const { run, pending, error } = useAction();
  const { value: circle, gone } = useCircle(circleId, undefined);
  if (gone) return <OutsideCircle circleId={circleId} />;
  if (!circle) return <Skeleton className="h-32" />;
  const table = currentTable(circle);
  const next = circle.running.find(({ id }) => id === circle.latestGameId && id !== game.id);
  const playAgain = (): void =>
    run(
      () => actions.rematch({ gameId: game.id }),
      (update) => router.push(`/games/${update.game.id}`),
    );
  return (
    <div className="grid gap-2">
      <ButtonLink href={`/circles/${circleId}`} size="small" className="justify-start bg-note-soft! text-start">
        <UsersRound />
        <span className="min-w-0 py-1">
          <LeadLine table={table} />
          <span className="block font-sans text-sm">
            {next ? t("begun") : table.season?.nextAt ? <NextGameLine at={table.season.nextAt} /> : t("standings")}
          </span>
        </span>
      </ButtonLink>
      <Notice tone="error">{error}</Notice>
      <Button
        variant="accent"
        size="large"
        className="short:min-h-11 short:py-0 short:text-base"
        pending={pending}
        onClick={next ? () => router.push(`/games/${next.id}`) : playAgain}
      >
        <Dices /> {next ? t("toNext") : victory("again")}
      </Button>
    </div>
  );
}

export function FriendlySteps(): ReactElement {
  return <NextSteps main={<RematchButton />} more={<KeepPlaying />} />;
}

export function CircleSteps({ circleId }: { circleId: string }): ReactElement {
  return <NextSteps main={<NextInCircle circleId={circleId} />} />;
}
