import { z } from "zod";
import { chatSchema, gameSchema, listedGameSchema, moveSchema } from "@/lib/contracts/game";
import { gameFileSchema } from "@/lib/contracts/game-file";
import {
  answerInput,
  cardInput,
  dieInput,
  entropyInput,
  inviteInput,
  newGameInput,
  resignInput,
  rollInput,
  startInput,
  timekeepingInput,
} from "@/lib/contracts/game-inputs";
import { limits } from "@/lib/contracts/limits";
import { answeredSchema } from "@/lib/contracts/questions";
import { gameSearchInput } from "@/lib/contracts/replays";
import { setupInput } from "@/lib/contracts/setup";
import { pushRolledSchema, pushRollInput, reachSchema } from "../notifications";
import type { Endpoint } from "./endpoint";

export const inPath = { gameId: true } as const;
export const game = z.object({ game: gameSchema });
const update = game.extend({ moves: z.array(moveSchema) });
const watch = z.object({
  watch: z.string().optional().describe("A watch or replay link's token, in place of a sign-in"),
});

export const gamesApi = {
  create: {
    method: "POST",
    path: "/api/v1/games",
    summary: "Create a game and invite people",
    body: newGameInput,
    status: 201,
    reply: game,
  },
  list: {
    method: "GET",
    path: "/api/v1/games",
    summary: "The caller's games and invitations, those waiting for them first",
    query: gameSearchInput,
    reply: z.object({ games: z.array(listedGameSchema), next: z.string().nullable(), waiting: z.int() }),
  },
  rollFromAlert: {
    method: "POST",
    path: "/api/v1/push/rolls",
    summary: "The Roll button of a notification. It needs the push's ticket and the browser's cookie",
    open: true,
    body: pushRollInput,
    reply: pushRolledSchema,
  },
  reach: {
    method: "GET",
    path: "/api/v1/games/{id}/reach",
    summary: "Which of its players no alert can reach",
    reply: reachSchema,
  },
  waiting: {
    method: "GET",
    path: "/api/v1/me/waiting",
    summary: "How many games and invitations wait for the caller",
    reply: z.object({
      waiting: z.int(),
      turns: z.array(z.string()).describe("The ids of the games in which the caller can move now, most urgent first"),
    }),
  },
  read: {
    method: "GET",
    path: "/api/v1/games/{id}",
    summary: "One game, with an ETag; 304 when unchanged",
    tagged: true,
    watchable: true,
    query: watch,
    reply: game,
  },
  invite: {
    method: "POST",
    path: "/api/v1/games/{id}/invitations",
    summary: "Invite more people",
    body: inviteInput.omit(inPath),
    reply: game,
  },
  join: {
    method: "POST",
    path: "/api/v1/games/{id}/join",
    summary: "Accept an invitation",
    body: entropyInput.omit(inPath),
    reply: game,
  },
  decline: {
    method: "POST",
    path: "/api/v1/games/{id}/decline",
    summary: "Decline an invitation",
    body: z.object({}),
    reply: game,
  },
  start: {
    method: "POST",
    path: "/api/v1/games/{id}/start",
    summary: "Start, as the host",
    body: startInput.omit(inPath),
    reply: game,
  },
  cancel: {
    method: "POST",
    path: "/api/v1/games/{id}/cancel",
    summary: "Call the game off, as the host",
    body: z.object({}),
    reply: game,
  },
  finish: {
    method: "POST",
    path: "/api/v1/games/{id}/finish",
    summary: "Finish the game now, with places by square, as the host",
    body: z.object({}),
    reply: game,
  },
  timekeeping: {
    method: "POST",
    path: "/api/v1/games/{id}/timekeeping",
    summary: "Set the end time, or whether latecomers may join, as the host",
    body: timekeepingInput.omit(inPath),
    reply: game,
  },
  resign: {
    method: "POST",
    path: "/api/v1/games/{id}/resign",
    summary: "Resign, or leave a lobby",
    body: resignInput.omit(inPath),
    reply: game,
  },
  pause: {
    method: "POST",
    path: "/api/v1/games/{id}/pause",
    summary: "Pause, as the host",
    body: z.object({}),
    reply: game,
  },
  resume: {
    method: "POST",
    path: "/api/v1/games/{id}/resume",
    summary: "Resume a paused game",
    body: z.object({}),
    reply: game,
  },
  roll: {
    method: "POST",
    path: "/api/v1/games/{id}/rolls",
    summary: "Roll. Safe to retry",
    body: rollInput.omit(inPath),
    reply: update,
  },
  choose: {
    method: "POST",
    path: "/api/v1/games/{id}/choices",
    summary: "Choose the die that counts, with pick-one",
    body: dieInput.omit(inPath),
    reply: update,
  },
  playCard: {
    method: "POST",
    path: "/api/v1/games/{id}/cards",
    summary: "Spend a card on the throw, or none",
    body: cardInput.omit(inPath),
    reply: update,
  },
  answer: {
    method: "POST",
    path: "/api/v1/games/{id}/answers",
    summary: "Answer the seat's open question. Only this reply has the right answer",
    body: answerInput.omit(inPath),
    reply: update.extend({ answered: answeredSchema }),
  },
  ownAnswers: {
    method: "GET",
    path: "/api/v1/games/{id}/answers",
    summary: "The latest 200 questions of the caller's own seats, with their right answers",
    reply: z.object({ answers: z.array(answeredSchema.extend({ seq: z.int() })) }),
  },
  moves: {
    method: "GET",
    path: "/api/v1/games/{id}/moves",
    summary: "Moves with a seq above `after`, in pages",
    watchable: true,
    query: watch.extend({ after: z.coerce.number().pipe(z.int32().min(0)).default(0) }),
    reply: z.object({ moves: z.array(moveSchema), next: z.int().nullable() }),
  },
  messages: {
    method: "GET",
    path: "/api/v1/games/{id}/messages",
    summary: "The latest chat and reactions",
    reply: chatSchema,
  },
  export: {
    method: "GET",
    path: "/api/v1/games/{id}/export",
    summary: "The whole game as a versioned file",
    watchable: true,
    query: watch,
    reply: gameFileSchema,
  },
  simulate: {
    method: "POST",
    path: "/api/v1/simulation",
    summary: "Play the given throws in turn order. Stores nothing",
    body: setupInput.extend({
      players: z.int().min(limits.players.min).max(limits.players.max),
      rolls: z.array(z.array(z.number())),
      choices: z.array(z.int()).optional().describe("With pick-one, the chosen index of each throw"),
      cards: z.array(cardInput.shape.card).optional().describe("The card spent on each throw. None unless given"),
      answers: z.array(z.boolean()).optional().describe("With questions, whether each throw's was answered right"),
    }),
    reply: z.object({
      moves: z.array(
        moveSchema.pick({ seat: true, dice: true, chosen: true, card: true, right: true, from: true, to: true }),
      ),
      positions: z.array(z.int()),
      winners: z.array(z.int()),
    }),
  },
} as const satisfies Record<string, Endpoint>;
