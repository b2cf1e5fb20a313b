ALTER TABLE "deck_copies" ADD COLUMN "exact" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "deck_copies" ADD COLUMN "prompt_language" text;--> statement-breakpoint
ALTER TABLE "deck_copies" ADD COLUMN "answer_language" text;--> statement-breakpoint
ALTER TABLE "deck_copies" ADD COLUMN "direction" text DEFAULT 'forward' NOT NULL;--> statement-breakpoint
ALTER TABLE "deck_copies" ADD COLUMN "listen" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "decks" ADD COLUMN "exact" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "decks" ADD COLUMN "prompt_language" text;--> statement-breakpoint
ALTER TABLE "decks" ADD COLUMN "answer_language" text;