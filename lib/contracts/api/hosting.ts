import { z } from "zod";
import {
  addBotInput,
  addLocalInput,
  entropyInput,
  linkInput,
  lobbySettingsInput,
  saidInput,
  switchInput,
} from "../game-inputs";
import type { Endpoint } from "./endpoint";
import { game, inPath } from "./games";

// What goes on around the rolls: a lobby's settings and seats, links, chat and the rematch.

const token = z.string().nullable();
const links = z.object({ links: z.object({ invite: token, watch: token, replay: token }) });

export const hostingApi = {
  settings: {
    method: "PUT",
    path: "/api/v1/games/{id}/settings",
    summary: "Replace a lobby's name, board, rules and pace, as the host",
    body: lobbySettingsInput.omit(inPath),
    reply: game,
  },
  addBot: {
    method: "POST",
    path: "/api/v1/games/{id}/bots",
    summary: "Add a bot to a lobby, as the host",
    body: addBotInput.omit(inPath),
    reply: game,
  },
  addLocal: {
    method: "POST",
    path: "/api/v1/games/{id}/seats",
    summary: "Add a named seat that the caller rolls for to a lobby",
    body: addLocalInput.omit(inPath),
    reply: game,
  },
  removeSeat: {
    method: "DELETE",
    path: "/api/v1/games/{id}/seats/{seatId}",
    summary: "Remove a player, as the host, or a named seat of the caller's",
    reply: game,
  },
  links: {
    method: "GET",
    path: "/api/v1/games/{id}/links",
    summary: "The link tokens. Null for a link that is off",
    reply: links,
  },
  setLink: {
    method: "POST",
    path: "/api/v1/games/{id}/links",
    summary: "Turn a link on, or off for good",
    body: linkInput.omit(inPath),
    reply: links,
  },
  joinByLink: {
    method: "POST",
    path: "/api/v1/invites/{token}/join",
    summary: "Take a seat with an invite link's token",
    body: entropyInput.omit(inPath),
    reply: game,
  },
  say: {
    method: "POST",
    path: "/api/v1/games/{id}/messages",
    summary: "Send a line of chat or a reaction",
    body: saidInput,
    reply: game,
  },
  setChat: {
    method: "PUT",
    path: "/api/v1/games/{id}/chat",
    summary: "Turn the chat on or off, as the host",
    body: switchInput.omit(inPath),
    reply: game,
  },
  rematch: {
    method: "POST",
    path: "/api/v1/games/{id}/rematch",
    summary: "The rematch's lobby, made if need be. It starts once all have joined it. In a circle, its next game",
    body: z.object({}),
    reply: game,
  },
} as const satisfies Record<string, Endpoint>;
