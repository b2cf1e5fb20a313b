ALTER TABLE "deck_copies" ADD COLUMN "chosen_by" uuid;--> statement-breakpoint
ALTER TABLE "deck_copies" ADD CONSTRAINT "deck_copies_chosen_by_users_id_fk" FOREIGN KEY ("chosen_by") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "deck_copies_chooser" ON "deck_copies" USING btree ("chosen_by");