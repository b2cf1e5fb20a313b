import { House } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactElement, useEffect } from "react";
import { useScene } from "@/components/game/scene";
import { ButtonLink } from "@/components/ui/button";

/** For a device that has lost its pupil's game, as when they carry on elsewhere. Their code brings it back. */
export function BackToHomework(): null {
  useEffect(() => location.replace("/homework"), []);
  return null;
}

/** After a game of homework, in place of a rematch. It is done whoever won. */
export function HomeworkSteps({ homeworkId }: { homeworkId: string }): ReactElement {
  const t = useTranslations("groups.homework");
  const { game, isHost } = useScene();
  const isDone = game.status === "finished" && game.cutShort === null;
  return (
    <div className="victory-steps">
      {!isHost && <p className="basis-full! text-center text-lg">{t(isDone ? "handedIn" : "closed")}</p>}
      <ButtonLink href={isHost ? `/lessons/${homeworkId}/report` : "/homework"} variant="accent">
        <House /> {t("title")}
      </ButtonLink>
    </div>
  );
}
