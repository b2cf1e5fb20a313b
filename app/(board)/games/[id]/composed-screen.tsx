"use client";

import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { GameView } from "@/components/game/game-view";
import { onDemand } from "@/components/game/on-demand";
import type { Additions, Scene } from "@/components/game/scene";
import { type SceneProps, useLiveGame } from "@/components/game/use-live-game";
import { isPlayedInTeams } from "@/lib/classes/teams";

const LostGame = onDemand(async () => (await import("@/components/game/lost-game")).LostGame);
const FriendlySteps = onDemand(async () => (await import("@/app/(site)/circles/circle-steps")).FriendlySteps);
const CircleSteps = onDemand(async () => (await import("@/app/(site)/circles/circle-steps")).CircleSteps);
const LessonSteps = onDemand(async () => (await import("@/app/(classes)/(pupil)/lesson-steps")).LessonSteps);
const HomeworkSteps = onDemand(
  async () => (await import("@/app/(classes)/(pupil)/homework/homework-steps")).HomeworkSteps,
);
const BackToHomework = onDemand(
  async () => (await import("@/app/(classes)/(pupil)/homework/homework-steps")).BackToHomework,
);
const FollowTable = onDemand(async () => (await import("@/app/(classes)/(pupil)/follow-table")).FollowTable);
const OtherTable = onDemand(async () => (await import("@/app/(classes)/(pupil)/follow-table")).OtherTable);
const TeamQuestion = onDemand(async () => (await import("@/app/(classes)/lessons/[id]/team-question")).TeamQuestion);
const NotMe = onDemand(async () => (await import("@/app/(classes)/(pupil)/follow-table")).NotMe);

/** `follower` takes the device to wherever its player belongs next, also when this game is lost to them. */
function useAdditions({ game, actor, isHost }: Scene, isLost: boolean): Additions & { follower?: ReactElement } {
  const t = useTranslations("game");
  const homework = useTranslations("groups.homework")("title");
  const { origin } = game;
  switch (origin.kind) {
    case "friendly":
      return { steps: <FriendlySteps /> };
    case "circle":
      return {
        back: actor && { href: `/circles/${origin.circleId}`, label: t("toCircle") },
        steps: <CircleSteps circleId={origin.circleId} />,
      };
    case "lesson":
      return {
        ...(isPlayedInTeams(game) ? { Question: TeamQuestion } : { title: t("table", { number: origin.table }) }),
        whilePaused: t("detail.pausedByTeacher"),
        home: isHost ? `/lessons/${origin.lessonId}` : undefined,
        steps: <LessonSteps lessonId={origin.lessonId} />,
        ...(actor &&
          !isHost && {
            follower: <FollowTable gameId={game.id} />,
            tools: <OtherTable gameId={game.id} />,
            menu: <NotMe />,
          }),
      };
    case "homework":
      return {
        title: homework,
        back: { href: isHost ? `/lessons/${origin.homeworkId}/report` : "/homework", label: homework },
        steps: <HomeworkSteps homeworkId={origin.homeworkId} />,
        follower: isLost && !isHost ? <BackToHomework /> : undefined,
      };
  }
}

/** The game screen with what the game's origin adds. That is chosen in the browser, as a game can join a circle on screen. */
export function ComposedScreen(props: SceneProps): ReactElement {
  const { scene, lost } = useLiveGame(props);
  const { follower, ...additions } = useAdditions(scene, Boolean(lost));
  return (
    <>
      {lost ? (
        !follower && <LostGame reason={lost} gameId={scene.game.id} watching={!scene.actor} />
      ) : (
        <GameView scene={{ ...scene, additions }} />
      )}
      {follower}
    </>
  );
}
