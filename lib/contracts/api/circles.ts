import { z } from "zod";
import {
  childInput,
  circleChangeInput,
  circleSchema,
  circleSettingsInput,
  handOverInput,
  invitationSchema,
  listedCircleSchema,
  memberChangeInput,
  newCircleInput,
  newSeasonInput,
  pastGamesSchema,
  playInput,
  seasonsPageSchema,
} from "../circles";
import { chatSchema } from "../game";
import { saidInput } from "../game-inputs";
import { circleLimits } from "../groups";
import { webhookInput, webhookReply } from "../webhooks";
import type { Endpoint } from "./endpoint";

const inPath = { circleId: true } as const;
const circle = z.object({ circle: circleSchema });
const begun = z.object({ gameId: z.uuid() });

export const circlesApi = {
  list: {
    method: "GET",
    path: "/api/v1/circles",
    summary: "The caller's circles",
    reply: z.object({ circles: z.array(listedCircleSchema) }),
  },
  create: {
    method: "POST",
    path: "/api/v1/circles",
    summary: "Make a circle, empty or from a finished game",
    body: newCircleInput,
    status: 201,
    reply: circle,
  },
  join: {
    method: "POST",
    path: "/api/v1/circle-invites/{token}/join",
    summary: "Join a circle with its link token",
    body: z.object({}),
    reply: circle,
  },
  read: {
    method: "GET",
    path: "/api/v1/circles/{id}",
    summary: "Members, standings, seasons, records and the latest games",
    query: z.object({
      seasons: z.coerce
        .number()
        .int()
        .min(1)
        .max(circleLimits.seasonsAtOnce)
        .optional()
        .describe("How many of the latest seasons to send. Without it, the most"),
    }),
    reply: circle,
  },
  edit: {
    method: "PATCH",
    path: "/api/v1/circles/{id}",
    summary: "Rename it, or turn its link on or off, as the owner",
    body: circleChangeInput.omit(inPath),
    reply: circle,
  },
  webhook: {
    method: "GET",
    path: "/api/v1/circles/{id}/webhook",
    summary: "Whether it posts to a group chat, as the owner. Never the address",
    reply: webhookReply,
  },
  setWebhook: {
    method: "PUT",
    path: "/api/v1/circles/{id}/webhook",
    summary: "Post to a group chat on Discord, Slack or ntfy, or stop, as the owner",
    body: webhookInput.omit(inPath),
    reply: webhookReply,
  },
  testWebhook: {
    method: "POST",
    path: "/api/v1/circles/{id}/webhook/test",
    summary: "Send a test post at once, as the owner",
    body: z.object({}),
    reply: webhookReply,
  },
  delete: {
    method: "DELETE",
    path: "/api/v1/circles/{id}",
    summary: "Delete it, as the owner. Its games stay with their players",
    status: 204,
  },
  settings: {
    method: "PUT",
    path: "/api/v1/circles/{id}/settings",
    summary: "Replace the board, rules and pace of its games to come, as the owner",
    body: circleSettingsInput.omit(inPath),
    reply: circle,
  },
  addChild: {
    method: "POST",
    path: "/api/v1/circles/{id}/members",
    summary: "Add a child who plays on the caller's device",
    body: childInput.omit(inPath),
    reply: circle,
  },
  changeMember: {
    method: "PATCH",
    path: "/api/v1/circles/{id}/members/{memberId}",
    summary: "Sit the next game out, or rename a child",
    body: memberChangeInput.omit({ ...inPath, memberId: true }),
    reply: circle,
  },
  removeMember: {
    method: "DELETE",
    path: "/api/v1/circles/{id}/members/{memberId}",
    summary: "Leave, take the caller's child out, or as the owner remove anyone",
    status: 204,
  },
  handOver: {
    method: "POST",
    path: "/api/v1/circles/{id}/members/{memberId}/hand-over",
    summary: "Move what a guest has in the circle to the member whom they have come back as, as the owner",
    body: handOverInput.omit({ ...inPath, memberId: true }),
    reply: circle,
  },
  play: {
    method: "POST",
    path: "/api/v1/circles/{id}/games",
    summary: "Begin a game with everyone",
    body: playInput.omit(inPath),
    reply: begun,
  },
  games: {
    method: "GET",
    path: "/api/v1/circles/{id}/games",
    summary: "Finished games, the latest first, in pages",
    query: z.object({ before: z.iso.datetime().optional().describe("The `next` of the page before") }),
    reply: pastGamesSchema,
  },
  seasons: {
    method: "GET",
    path: "/api/v1/circles/{id}/seasons",
    summary: "Seasons with their standings, the latest first, in pages",
    query: z.object({ before: z.coerce.number().pipe(z.int32()).optional().describe("The `next` of the page before") }),
    reply: seasonsPageSchema,
  },
  startSeason: {
    method: "POST",
    path: "/api/v1/circles/{id}/seasons",
    summary: "Start a season, and its first game",
    body: newSeasonInput.omit(inPath),
    status: 201,
    reply: begun,
  },
  stopSeason: {
    method: "POST",
    path: "/api/v1/circles/{id}/seasons/{number}/stop",
    summary: "End a season now, as the owner. Its leader is the champion",
    body: z.object({}),
    reply: circle,
  },
  invitations: {
    method: "GET",
    path: "/api/v1/me/invitations",
    summary: "Circles made of the caller's games, which they were invited to instead of added",
    reply: z.object({ circles: z.array(invitationSchema) }),
  },
  messages: {
    method: "GET",
    path: "/api/v1/circles/{id}/messages",
    summary: "The latest chat and reactions",
    reply: chatSchema,
  },
  say: {
    method: "POST",
    path: "/api/v1/circles/{id}/messages",
    summary: "Send a line of chat or a reaction",
    body: saidInput,
    status: 204,
  },
} as const satisfies Record<string, Endpoint>;
