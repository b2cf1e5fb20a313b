import { gamesApi } from "@/lib/contracts/api/games";
import { answerQuestion, readOwnAnswers } from "@/lib/server/questions/answers";
import { route } from "@/lib/web/route";

export const GET = route(gamesApi.ownAnswers, ({ viewer, params }) => readOwnAnswers(viewer, params.id));

export const POST = route(gamesApi.answer, ({ viewer, params, body }) =>
  answerQuestion(viewer, { gameId: params.id, ...body }),
);
