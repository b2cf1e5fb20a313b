CREATE TABLE "followed_links" (
	"game_id" uuid PRIMARY KEY NOT NULL,
	"token" text NOT NULL
);
--> statement-breakpoint
ALTER TABLE "seats" DROP CONSTRAINT "seats_claimed_by_users_id_fk";
--> statement-breakpoint
DROP INDEX "seats_claimed_by";--> statement-breakpoint
ALTER TABLE "games" ADD COLUMN "name" text;--> statement-breakpoint
ALTER TABLE "games" ADD COLUMN "declined" jsonb DEFAULT '[]'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "games" ADD COLUMN "shown_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "seats" ADD COLUMN "claims" jsonb DEFAULT '[]'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "followed_links" ADD CONSTRAINT "followed_links_game_id_games_id_fk" FOREIGN KEY ("game_id") REFERENCES "public"."games"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "followed_links" ADD CONSTRAINT "followed_links_token_links_token_fk" FOREIGN KEY ("token") REFERENCES "public"."links"("token") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "followed_links_token" ON "followed_links" USING btree ("token");--> statement-breakpoint
CREATE INDEX "seats_claimed" ON "seats" USING btree ("game_id") WHERE "seats"."claims" <> '[]';--> statement-breakpoint
UPDATE "seats" SET "claims" = jsonb_build_array(jsonb_build_object('userId', "claimed_by", 'state', 'open')) WHERE "claimed_by" IS NOT NULL;--> statement-breakpoint
ALTER TABLE "seats" DROP COLUMN "claimed_by";