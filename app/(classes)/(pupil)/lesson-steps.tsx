import { LogOut, Presentation, RotateCw } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { playAgainAction } from "@/app/(classes)/lessons/[id]/actions";
import { useTablet } from "@/components/classes/queries";
import { useScene } from "@/components/game/scene";
import { Button, ButtonLink } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { useAction } from "@/components/ui/use-action";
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
        <Button
          variant="accent"
          size="large"
          pending={pending}
          onClick={() => run(() => playAgainAction({ gameId: game.id }))}
        >
          <RotateCw /> {t("again")}
        </Button>
      )}
    </>
  );
}

/** After a table's game, in place of a rematch. */
export function LessonSteps({ lessonId }: { lessonId: string }): ReactElement {
  const t = useTranslations("groups.table");
  const replay = useTranslations("victory")("replay");
  const { game, isHost } = useScene();
  return (
    <div className="victory-steps">
      {isHost ? (
        <>
          <ButtonLink href={`/lessons/${lessonId}`} variant="accent">
            <Presentation /> {t("all")}
          </ButtonLink>
          <ButtonLink href={`/games/${game.id}/replay`}>{replay}</ButtonLink>
        </>
      ) : (
        <PupilSteps />
      )}
    </div>
  );
}
