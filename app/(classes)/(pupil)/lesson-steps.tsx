import { LogOut, Presentation, RotateCw } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { playAgainAction } from "@/app/(classes)/lessons/[id]/actions";
import { useTablet } from "@/components/classes/queries";
import { useScene } from "@/components/game/scene";
import { Button, ButtonLink } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { useAction } from "@/components/ui/use-action";
import { isPlayedInTeams } from "@/lib/classes/teams";
import { leaveClassAction } from "./actions";

function PupilSteps(): ReactElement {
  const t = useTranslations("groups.table");
  const { game } = useScene();
  const { run, pending, error } = useAction();
  const tablet = useTablet();
  const isOver = tablet ? tablet.gameId === null : game.cutShort !== null;
  return (
    <>
      <Notice tone="error">{error}</Notice>
      {isOver ? (
        <>
          <p className="basis-full! text-center text-lg">{t("over")}</p>
          <Button
            pending={pending}
            onClick={() =>
              run(
                () => leaveClassAction({}),
                () => location.replace("/code"),
              )
            }
          >
            <LogOut className="rtl:-scale-x-100" /> {t("handBack")}
          </Button>
        </>
      ) : (
        <>
          {game.status === "finished" && !game.cutShort && (
            <p className="basis-full! text-center text-lg">{t("goesOn")}</p>
          )}
          <Button
            variant="accent"
            size="large"
            pending={pending}
            onClick={() => run(() => playAgainAction({ gameId: game.id }))}
          >
            <RotateCw /> {t("again")}
          </Button>
        </>
      )}
    </>
  );
}

function TeamsAgain({ lessonId }: { lessonId: string }): ReactElement {
  const t = useTranslations("groups.table");
  const router = useRouter();
  const { game } = useScene();
  const { run, pending, error } = useAction();
  const again = (): unknown =>
    run(
      () => playAgainAction({ gameId: game.id }),
      () => router.replace(`/lessons/${lessonId}?board`),
    );
  return (
    <>
      <Notice tone="error">{error}</Notice>
      <Button variant="accent" size="large" pending={pending} onClick={again}>
        <RotateCw /> {t("again")}
      </Button>
    </>
  );
}

/** After a table's game, in place of a rematch. */
export function LessonSteps({ lessonId }: { lessonId: string }): ReactElement {
  const t = useTranslations("groups.table");
  const replay = useTranslations("victory")("replay");
  const { game, isHost } = useScene();
  const inTeams = isPlayedInTeams(game);
  return (
    <div className="victory-steps">
      {isHost ? (
        <>
          {inTeams && !game.cutShort && <TeamsAgain lessonId={lessonId} />}
          <ButtonLink href={`/lessons/${lessonId}`} variant={inTeams ? "plain" : "accent"}>
            <Presentation /> {t(inTeams ? "toLesson" : "all")}
          </ButtonLink>
          <ButtonLink href={`/games/${game.id}/replay`}>{replay}</ButtonLink>
        </>
      ) : (
        <PupilSteps />
      )}
    </div>
  );
}
