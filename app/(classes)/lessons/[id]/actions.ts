"use server";

import { lessonInput, pauseLessonInput } from "@/lib/contracts/classes";
import { gameInput, rollInput } from "@/lib/contracts/game-inputs";
import { markInput, teamsLessonInput } from "@/lib/contracts/teams";
import { finishLesson, pauseLesson } from "@/lib/server/classes/lessons";
import { startLesson } from "@/lib/server/classes/start-lesson";
import { playAgain } from "@/lib/server/classes/tables";
import { markTeam, showAnswer } from "@/lib/server/classes/teams";
import { action } from "@/lib/web/action";
import { once } from "@/lib/web/once";

export const pauseLessonAction = action(pauseLessonInput, pauseLesson);
export const finishLessonAction = action(lessonInput, finishLesson);
export const playAgainAction = action(gameInput, playAgain);
export const startTeamsAction = once(action(teamsLessonInput, startLesson));
export const showAnswerAction = action(rollInput, showAnswer);
export const markTeamAction = action(markInput, markTeam);
