import { z } from "zod";
import type { Decision } from "@/lib/engine/decisions";
import type { MoveEvent } from "@/lib/engine/events";
import { cardPlays } from "@/lib/engine/move";
import { paces } from "@/lib/engine/pace";
import type { Outcome } from "@/lib/games/outcome";
import type { Origin } from "@/lib/games/policy";
import { deckLabelSchema, questionSchema } from "./questions";
import { boardSchema, rulesSchema } from "./setup";
import { tokenColours, tokenShapes } from "./tokens";

// What the server says about a game. Browser code imports only the types, which keeps zod out of its bundle.

const time = z.iso.datetime();
const span = { from: z.int(), to: z.int() };

export const gameStatuses = ["lobby", "playing", "finished", "cancelled"] as const;
export const botLevels = ["easy", "hard"] as const;

/** `local` is a named seat that another user rolls for, on their device. */
export const seatKinds = ["user", "guest", "local", "bot"] as const;

export const tokenSchema = z.object({ colour: z.enum(tokenColours), shape: z.enum(tokenShapes) });

const thrown = {
  dice: z.array(z.int()),
  chosen: z.int().optional().describe("With pick-one, the index of the die that counts"),
  card: z.enum(cardPlays).optional().describe("What was done when a card could be spent"),
  right: z.boolean().optional().describe("How a question was answered"),
};

const decisionSchema = z.object({ kind: z.enum(["die", "card", "answer"]), ...thrown }) satisfies z.ZodType<Decision>;

/** The first release had one kind of decision, and stored only its dice. */
export const storedDecisionSchema = z.preprocess(
  (stored) => (Array.isArray(stored) ? { kind: "die", dice: stored } : stored),
  decisionSchema,
);

export const seatSchema = z
  .object({
    seat: z.int().describe("Frozen at the start. In the lobby it can still change"),
    id: z.uuid().describe("Never changes"),
    name: z.string(),
    kind: z.enum(seatKinds),
    userId: z
      .uuid()
      .nullable()
      .describe("Who rolls for it. Null for a bot, a deleted account or a pupil whose name is free"),
    botLevel: z.enum(botLevels).nullable(),
    token: tokenSchema,
    position: z.int(),
    rolls: z.int(),
    turns: z.int().describe("Turns completed"),
    streak: z.int().describe("Extra rolls earned so far in this turn"),
    nudgesSpent: z.int(),
    charmsSpent: z.int(),
    wrongInARow: z.int().describe("Questions missed since its last right answer"),
    turnsLeft: z.int().describe("Turns it may take before it has to wait for others"),
    place: z.int().nullable(),
    waiting: z
      .discriminatedUnion("kind", [z.object({ kind: z.literal("roll") }), decisionSchema])
      .describe("What it has to do next, once it may move"),
    question: questionSchema.nullable().describe("What it has to answer before its throw is played"),
    resigned: z.boolean(),
    away: z.boolean().describe("Its player is not there, so the server rolls for it at once"),
    waitingSince: time.nullable().describe("When it became this seat's move"),
    deadline: time.nullable(),
    nudgedAt: time.nullable(),
  })
  .meta({ id: "Seat" });

const resignationSchema = z.object({ seat: z.int(), afterSeq: z.int(), at: time });

const personSchema = z.object({ userId: z.uuid(), name: z.string() });

const originSchema = z
  .discriminatedUnion("kind", [
    z.object({ kind: z.literal("friendly") }),
    z.object({ kind: z.literal("circle"), circleId: z.uuid() }),
    z.object({ kind: z.literal("lesson"), lessonId: z.uuid(), table: z.int() }),
    z.object({ kind: z.literal("homework"), homeworkId: z.uuid() }),
  ])
  .describe("What kind of game it is. More kinds may be added") satisfies z.ZodType<Origin>;

const outcomeSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("won"), winners: z.array(z.int()) }),
  z.object({ kind: z.enum(["everyone-home", "well-played"]).describe("For little ones, where nobody wins or loses") }),
  z.object({ kind: z.literal("called-off") }),
]) satisfies z.ZodType<Outcome>;

export const gameSchema = z
  .object({
    id: z.uuid(),
    name: z.string().nullable(),
    status: z.enum(gameStatuses),
    version: z.int().describe("Rises whenever anything in this reply changes"),
    board: boardSchema,
    rules: rulesSchema,
    deck: deckLabelSchema.nullable().describe("What its questions come from"),
    seats: z.array(seatSchema),
    toMove: z.array(z.int()).describe("One seat with turns, any number with rounds, none while paused"),
    winners: z.array(z.int()).describe("The seats in first place so far. `outcome` says how the game came out"),
    outcome: outcomeSchema.nullable().describe("Null until the game is over"),
    fairness: z.object({ commitment: z.string(), entropy: z.array(z.string()), seed: z.string().nullable() }),
    host: personSchema.nullable().describe("A host who doesn't play has no seat"),
    invited: z
      .array(
        personSchema.extend({ localPlayers: z.array(z.string()).describe("Who comes with them, on their device") }),
      )
      .describe("People who haven't answered yet"),
    declined: z.array(personSchema).describe("In a lobby, those who said no"),
    claims: z.array(z.object({ userId: z.uuid(), seatId: z.uuid() })).describe("Guests asking for their seat back"),
    round: z.int(),
    lastSeq: z.int().describe("The seq of the latest move"),
    resignations: z.array(resignationSchema),
    arrivals: z.array(resignationSchema).describe("Latecomers, who have the last seats"),
    latecomers: z.boolean().describe("In rounds, the invite link still gives a seat after the start"),
    endsAt: time.nullable().describe("When the game is cut short, if it is still going"),
    cutShort: z.enum(["host", "time"]).nullable().describe("What finished it early, with places by square"),
    origin: originSchema,
    groupId: z.uuid().nullable().describe("The class or circle that it belongs to"),
    lesson: z.object({ id: z.uuid(), table: z.int() }).nullable(),
    pace: z.enum(paces).nullable(),
    turnLimit: z.int().nullable().describe("Seconds"),
    paused: z.object({ since: time, by: z.enum(["host", "away"]) }).nullable(),
    chat: z.object({ on: z.boolean(), revision: z.int().describe("Rises when the messages change") }),
    rematch: z
      .object({
        gameId: z.uuid(),
        offeredBy: z.string(),
        hostId: z.uuid().nullable(),
        started: z.boolean(),
        invited: z.array(z.uuid()).describe("The users who can still join it"),
        joined: z.array(z.uuid()),
      })
      .nullable()
      .describe("Null again once it is called off"),
    rematchOf: z.uuid().nullable().describe("A rematch starts by itself once all have accepted"),
    score: z.array(z.int()).describe("Each seat's wins in this run of rematches, this game included"),
    createdAt: time,
    startedAt: time.nullable(),
    endedAt: time.nullable(),
  })
  .meta({ id: "Game" });

const moveEventSchema = z.discriminatedUnion("type", [
  z.object({ type: z.enum(["stepped", "bounced", "climbed", "slid", "restarted"]), ...span }),
  z.object({ type: z.literal("overshot"), needed: z.int() }),
  z.object({ type: z.literal("waited"), needs: z.array(z.int()) }),
  z.object({ type: z.literal("nudged"), by: z.literal([1, -1]) }),
  z.object({ type: z.enum(["charmed", "escaped", "missed"]), square: z.int() }),
  z.object({ type: z.literal("answered"), right: z.boolean() }),
  z.object({ type: z.literal("bumped"), seat: z.int(), ...span }),
  z.object({ type: z.literal("finished"), turns: z.int() }),
  z.object({ type: z.enum(["voided", "again"]) }),
]) as z.ZodType<MoveEvent>;

export const moveSchema = z
  .object({
    seq: z.int().describe("Counts from 1"),
    seat: z.int(),
    ...thrown,
    ...span,
    prompt: z.string().optional().describe("The question that was asked"),
    auto: z.boolean().describe("The server rolled for the seat"),
    round: z.int(),
    events: z.array(moveEventSchema),
    at: time,
  })
  .meta({ id: "Move" });

export const reactions = ["cheer", "laugh", "wow", "oops", "love"] as const;

export const messageSchema = z.object({
  id: z.int(),
  userId: z.uuid().nullable().describe("Its author, or whose device they play on. Null for a pupil who has no device"),
  playerIds: z.array(z.uuid()).describe("The child or pupils who wrote it. Empty when the user did"),
  name: z.string(),
  text: z.string().nullable(),
  reaction: z.enum(reactions).nullable(),
  at: time,
});

export const chatSchema = z.object({
  messages: z.array(messageSchema),
  speakers: z
    .array(z.object({ playerId: z.uuid().nullable(), name: z.string() }))
    .describe("Whom the caller can write as. A message without a playerId is from the first"),
});

/** Home's groups, in the order in which they are listed. */
export const shelves = ["your-turn", "invited", "waiting", "over"] as const;

export const listedGameSchema = gameSchema.extend({
  shelf: z.enum(shelves),
  seenSeq: z.int().describe("The latest move that the caller has watched"),
});

export type Game = z.infer<typeof gameSchema>;
export type Seat = z.infer<typeof seatSchema>;
export type Move = z.infer<typeof moveSchema>;
export type Resignation = z.infer<typeof resignationSchema>;
export type Message = z.infer<typeof messageSchema>;
export type Chat = z.infer<typeof chatSchema>;
export type Speaker = Chat["speakers"][number];
export type ListedGame = z.infer<typeof listedGameSchema>;

/** What a write answers: the game after it, and the moves that it made. */
export type GameUpdate = { game: Game; moves: Move[] };

/** Says that a game has reached a version, and nothing more. */
export type Hint = { gameId: string; version: number };

/** `invite` lets its holder join, `watch` shows the game live, and `replay` shows it once it is over. */
export const linkKinds = ["invite", "watch", "replay"] as const;
export type LinkKind = (typeof linkKinds)[number];
