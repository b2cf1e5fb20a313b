ALTER TABLE "moves" ADD COLUMN "card" text;--> statement-breakpoint
ALTER TABLE "moves" ADD COLUMN "answered_right" boolean;--> statement-breakpoint
ALTER TABLE "seats" ADD COLUMN "nudges_spent" smallint DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "seats" ADD COLUMN "charms_spent" smallint DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "seats" ADD COLUMN "wrong_in_a_row" integer DEFAULT 0 NOT NULL;