CREATE TABLE "deck_copies" (
	"id" uuid PRIMARY KEY NOT NULL,
	"source_id" text NOT NULL,
	"name" text,
	"built_in" text,
	"cards" jsonb NOT NULL,
	"ignore_accents" boolean NOT NULL,
	"created_at" timestamp (3) with time zone DEFAULT app_now() NOT NULL
);
--> statement-breakpoint
ALTER TABLE "games" ADD COLUMN "deck_id" uuid;--> statement-breakpoint
ALTER TABLE "moves" ADD COLUMN "asked" jsonb;--> statement-breakpoint
ALTER TABLE "seats" ADD COLUMN "quiz" jsonb;--> statement-breakpoint
ALTER TABLE "games" ADD CONSTRAINT "games_deck_id_deck_copies_id_fk" FOREIGN KEY ("deck_id") REFERENCES "public"."deck_copies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "games_deck" ON "games" USING btree ("deck_id") WHERE "games"."deck_id" is not null;