CREATE TABLE "ended_games" (
	"game_id" uuid PRIMARY KEY NOT NULL
);
--> statement-breakpoint
CREATE TABLE "stories" (
	"game_id" uuid PRIMARY KEY NOT NULL,
	"story" jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "track_records" (
	"user_id" uuid PRIMARY KEY NOT NULL,
	"record" jsonb NOT NULL,
	"ended_at" timestamp (3) with time zone NOT NULL,
	"game_id" uuid NOT NULL,
	"checksum" bigint NOT NULL
);
--> statement-breakpoint
DROP INDEX "members_history";--> statement-breakpoint
ALTER TABLE "members" ADD COLUMN "starred" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "members" ADD COLUMN "player_keys" text[];--> statement-breakpoint
ALTER TABLE "members" ADD COLUMN "board_key" text;--> statement-breakpoint
ALTER TABLE "members" ADD COLUMN "words" text;--> statement-breakpoint
ALTER TABLE "members" ADD COLUMN "stamp" integer DEFAULT 1 NOT NULL;--> statement-breakpoint
ALTER TABLE "ended_games" ADD CONSTRAINT "ended_games_game_id_games_id_fk" FOREIGN KEY ("game_id") REFERENCES "public"."games"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "stories" ADD CONSTRAINT "stories_game_id_games_id_fk" FOREIGN KEY ("game_id") REFERENCES "public"."games"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "track_records" ADD CONSTRAINT "track_records_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "members_starred" ON "members" USING btree ("user_id","ended_at","game_id") WHERE "members"."starred";--> statement-breakpoint
CREATE INDEX "members_history" ON "members" USING btree ("user_id","ended_at","game_id","stamp");--> statement-breakpoint
-- The worker writes the story and the search terms of each of these.
INSERT INTO "ended_games" ("game_id") SELECT "id" FROM "games" WHERE "ended_at" IS NOT NULL;
