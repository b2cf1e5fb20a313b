"use server";

import { lessonInput, pauseLessonInput } from "@/lib/contracts/classes";
import { gameInput } from "@/lib/contracts/game-inputs";
import { finishLesson, pauseLesson } from "@/lib/server/classes/lessons";
import { playAgain } from "@/lib/server/classes/tables";
import { action } from "@/lib/web/action";

export const pauseLessonAction = action(pauseLessonInput, pauseLesson);
export const finishLessonAction = action(lessonInput, finishLesson);
export const playAgainAction = action(gameInput, playAgain);
