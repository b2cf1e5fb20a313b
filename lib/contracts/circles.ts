import { z } from "zod";
import { gameSchema, seatSchema, tokenSchema } from "./game";
import { lobbySettingsInput } from "./game-inputs";
import { cadences, circleLimits, groupLimits, recordKinds, seasonEndings } from "./groups";
import { refusal } from "./input";
import { displayNameInput, lineOfText } from "./text";

const time = z.iso.datetime();
const holder = z.object({ name: z.string(), token: tokenSchema });

const memberSchema = holder.extend({
  id: z.uuid(),
  userId: z.uuid().nullable().describe("Who rolls for them"),
  child: z.boolean().describe("A name on that user's device"),
  guest: z.boolean(),
  timeZone: z.string().nullable(),
  sitsOut: z
    .boolean()
    .describe("Left out of the season's next game or, when no season has one to come, of the circle's next"),
});

const standingsSchema = z
  .array(z.object({ memberId: z.uuid(), place: z.int(), played: z.int(), wins: z.int(), points: z.int() }))
  .meta({ id: "Standings" });

const seasonSchema = z
  .object({
    number: z.int(),
    games: z.int(),
    cadence: z.enum(cadences),
    begun: z.int(),
    scored: z.int(),
    nextAt: time.nullable().describe("When its next game starts by itself"),
    startedAt: time,
    endedAt: time.nullable(),
    ending: z.enum(seasonEndings).nullable(),
    standings: standingsSchema,
    champions: z.array(holder.extend({ points: z.int() })),
  })
  .meta({ id: "Season" });

const circleGameSchema = gameSchema
  .pick({ id: true, status: true, outcome: true, toMove: true, paused: true, createdAt: true, endedAt: true })
  .extend({
    season: z.int().nullable(),
    size: z.int().describe("The board's last square"),
    seats: z.array(
      seatSchema.pick({
        seat: true,
        name: true,
        token: true,
        userId: true,
        position: true,
        resigned: true,
        place: true,
      }),
    ),
  })
  .meta({ id: "CircleGame" });

export const pastGamesSchema = z.object({ games: z.array(circleGameSchema), next: time.nullable() });

export const seasonsPageSchema = z.object({ seasons: z.array(seasonSchema), next: z.int().nullable() });

export const circleSchema = z
  .object({
    id: z.uuid(),
    name: z.string(),
    ownerId: z.uuid(),
    invite: z.string().nullable().describe("The link token of /circles/join/{token}. Null while the link is off"),
    members: z.array(memberSchema),
    invited: z.array(z.string()).describe("Players of its first game who were invited instead of added, by name"),
    keptApart: z.boolean().describe("The caller has blocked a member, and so is left out of games with them"),
    settings: gameSchema.pick({ board: true, rules: true, pace: true, turnLimit: true, deck: true }),
    standings: standingsSchema.describe("Over all of its games"),
    seasons: z.array(seasonSchema).describe("The latest first"),
    latestGameId: z.uuid().nullable(),
    running: z.array(circleGameSchema),
    past: pastGamesSchema,
    records: z.array(
      holder.extend({
        kind: z.enum(recordKinds),
        value: z.int().describe("Turns for the fastest win, else squares"),
        gameId: z.uuid(),
        seq: z.int(),
      }),
    ),
  })
  .meta({ id: "Circle" });

export const listedCircleSchema = circleSchema.pick({ id: true, name: true }).extend({
  members: z.array(holder),
  leaders: z.array(z.string()).describe("Of the running season, or else of all games"),
});

const name = lineOfText("name", groupLimits.name);
const { min, max } = circleLimits.seasonGames;
const seasonRange = refusal("circleFailures.seasonRange", { min, max });

export const newCircleInput = z.object({
  name,
  gameId: z.string().optional().describe("A finished game, which it takes in with its people, settings and chat"),
});
export const invitationSchema = z.object({
  id: z.uuid(),
  name: z.string(),
  invite: z.string().describe("The link token of /circles/join/{token}"),
});
export const circleInput = z.object({ circleId: z.string() });
export const circleChangeInput = circleInput.extend({
  name: name.optional(),
  invite: z.boolean().optional().describe("Off ends the link for good, and on again makes a new one"),
});
export const circleSettingsInput = circleInput.extend(lobbySettingsInput.omit({ gameId: true, name: true }).shape);
export const childInput = circleInput.extend({ name: displayNameInput });
export const memberInput = circleInput.extend({ memberId: z.string() });
export const memberChangeInput = memberInput.extend({
  name: displayNameInput.optional().describe("Only a child's"),
  sitsOut: z.boolean().optional(),
});
export const handOverInput = memberInput.extend({
  to: z.string().describe("The member whom the guest has come back as"),
});
export const playInput = circleInput.extend({
  after: z
    .string()
    .nullish()
    .describe("The latest game that the caller knows of. If a later one is running, that is the answer"),
});
export const newSeasonInput = circleInput.extend({
  games: z.int(seasonRange).min(min, seasonRange).max(max, seasonRange),
  cadence: z.enum(cadences),
});
export const seasonInput = circleInput.extend({ number: z.int32() });

export type Circle = z.infer<typeof circleSchema>;
export type CircleMember = z.infer<typeof memberSchema>;
export type CircleGame = z.infer<typeof circleGameSchema>;
export type PastGames = z.infer<typeof pastGamesSchema>;
export type Season = z.infer<typeof seasonSchema>;
export type SeasonsPage = z.infer<typeof seasonsPageSchema>;
export type Standings = z.infer<typeof standingsSchema>;
export type ListedCircle = z.infer<typeof listedCircleSchema>;
export type NewCircleInput = z.infer<typeof newCircleInput>;
export type CircleInput = z.infer<typeof circleInput>;
export type CircleChangeInput = z.infer<typeof circleChangeInput>;
export type CircleSettingsInput = z.infer<typeof circleSettingsInput>;
export type MemberInput = z.infer<typeof memberInput>;
export type MemberChangeInput = z.infer<typeof memberChangeInput>;
export type HandOverInput = z.infer<typeof handOverInput>;
export type PlayInput = z.infer<typeof playInput>;
export type NewSeasonInput = z.infer<typeof newSeasonInput>;
export type Invitation = z.infer<typeof invitationSchema>;
