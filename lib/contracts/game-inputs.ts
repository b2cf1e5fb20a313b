import { z } from "zod";
import { cardPlays } from "@/lib/engine/move";
import { paces } from "@/lib/engine/pace";
import { botLevels, linkKinds, reactions, tokenSchema } from "./game";
import { refusal } from "./input";
import { limits } from "./limits";
import { setupInput } from "./setup";
import { displayNameInput, lineOfText, printable } from "./text";

// What actions and routes accept. An id is any string here: one that doesn't exist is "not found", not "invalid".

const most = limits.players.max;
const tooMany = refusal("gameFailures.tooMany", { max: most });
const turnLimitRange = refusal("gameFailures.turnLimitRange");

const usernames = z.array(z.string().max(2000, refusal("gameFailures.longList"))).max(most, tooMany);
const inviteIds = z
  .array(z.string())
  .max(most, tooMany)
  .optional()
  .describe("User ids of friends, or of people that the caller has played with lately. Guests too");
const entropy = z
  .string()
  .regex(/^[0-9a-f]{0,64}$/i, refusal("gameFailures.entropy"))
  .optional();

/** What a host chooses for a new game, and can choose again in its lobby. */
const settingsInput = setupInput.extend({
  name: lineOfText("name", limits.gameName).nullish(),
  deck: z
    .string()
    .max(100)
    .nullish()
    .describe(
      "A deck's id or link token, or a built-in one, for rules.ask. It may end in .reverse or .both, then .listen",
    ),
  turnLimit: z
    .int(turnLimitRange)
    .min(limits.turnSeconds.min, turnLimitRange)
    .max(limits.turnSeconds.max, turnLimitRange)
    .nullish()
    .describe("Seconds"),
  pace: z.enum(paces).optional().describe("Sets order, turnsPerRound and turnLimit to suit however many join"),
});

const timekeeping = {
  endsAt: z.iso.datetime({ offset: true }).nullish().describe("Then places go by square. Null for no end time"),
  latecomers: z.boolean().optional().describe("In rounds, lets the invite link give a seat after the start"),
};

export const newGameInput = settingsInput.extend({
  ...timekeeping,
  invite: usernames.optional().describe("Usernames, with or without @"),
  inviteIds,
  bots: z.int().min(0).max(most, tooMany).optional(),
  botLevel: z
    .enum(botLevels)
    .optional()
    .describe("Only matters where there are choices or questions. Easy unless given"),
  localPlayers: z
    .array(displayNameInput)
    .max(most, tooMany)
    .optional()
    .describe("Named seats that the caller rolls for"),
  hostPlays: z.boolean().optional().describe("False to host without a seat"),
});

export const gameInput = z.object({ gameId: z.string() });
export const entropyInput = gameInput.extend({ entropy });
export const startInput = entropyInput.extend({
  withoutAbsent: z.boolean().optional().describe("Withdraws the invitations that are still open"),
});
export const lobbySettingsInput = gameInput.extend(settingsInput.shape);
export const timekeepingInput = gameInput.extend(timekeeping);
export const inviteInput = gameInput.extend({ invite: usernames, inviteIds });
export const withdrawInput = gameInput.extend({ userId: z.string() });
export const addBotInput = gameInput.extend({ botLevel: z.enum(botLevels).optional() });
export const addLocalInput = gameInput.extend({ name: displayNameInput });

export const seatInput = gameInput.extend({ seatId: z.string() });
export const renameInput = seatInput.extend({ name: displayNameInput });
export const pickTokenInput = seatInput.extend({ token: tokenSchema });
export const claimAnswerInput = seatInput.extend({ userId: z.string(), approve: z.boolean() });

export const rollInput = gameInput.extend({
  seat: z.int().min(0),
  n: z.int().min(0).describe("How many rolls the seat has made, as the caller last saw it"),
});
const die = z.int().min(0).describe("An index into the throw");
export const dieInput = rollInput.extend({ die });
const card = z.enum(cardPlays);
export const cardInput = rollInput.extend({ card });
/** Never an answer: only the server can say that one is right. */
export const choiceInput = rollInput.extend({
  choice: z.discriminatedUnion("kind", [
    z.object({ kind: z.literal("die"), die }),
    z.object({ kind: z.literal("card"), card }),
  ]),
  carryOn: z.boolean().optional().describe("Go on with the round's turns, up to the next choice that matters"),
});
export const answerInput = rollInput.extend({
  answer: z
    .union([z.string().overwrite(printable).max(limits.card.answer), z.boolean()])
    .nullable()
    .describe("One of the choices, typed text, or the table's mark for an open prompt. Null passes"),
});
export const resignInput = gameInput.extend({
  seat: z.int().min(0).optional().describe("All the caller's seats unless given"),
});
export const awayInput = gameInput.extend({ away: z.boolean() });
export const switchInput = gameInput.extend({ on: z.boolean() });
export const seenInput = gameInput.extend({ seq: z.int32().min(0) });
const speaker = z.object({ playerId: z.string().nullish().describe("One of the chat's speakers") });
const line = speaker.extend({ text: lineOfText("message", limits.chatLength) });
const reaction = speaker.extend({ reaction: z.enum(reactions) });
export const saidInput = z.union([line, reaction]);
export const chatInput = gameInput.extend(line.shape);
export const reactionInput = gameInput.extend(reaction.shape);

export const linkInput = switchInput.extend({ kind: z.enum(linkKinds) });
export const joinByLinkInput = z.object({ token: z.string(), entropy });
export const claimInput = z.object({ token: z.string(), seatId: z.string() });

export type NewGameInput = z.infer<typeof newGameInput>;
export type GameInput = z.infer<typeof gameInput>;
export type EntropyInput = z.infer<typeof entropyInput>;
export type StartInput = z.infer<typeof startInput>;
export type LobbySettingsInput = z.infer<typeof lobbySettingsInput>;
export type SeatInput = z.infer<typeof seatInput>;
export type RollInput = z.infer<typeof rollInput>;
export type ChoiceInput = z.infer<typeof choiceInput>;
export type TimekeepingInput = z.infer<typeof timekeepingInput>;
export type AnswerInput = z.infer<typeof answerInput>;
export type Said = z.infer<typeof saidInput>;
