CREATE TABLE "lesson_reports" (
	"lesson_id" uuid PRIMARY KEY NOT NULL,
	"accepted" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"tallied_moves" integer
);
--> statement-breakpoint
CREATE TABLE "pupil_tallies" (
	"lesson_id" uuid NOT NULL,
	"pupil_id" uuid NOT NULL,
	"cards" jsonb NOT NULL,
	CONSTRAINT "pupil_tallies_lesson_id_pupil_id_pk" PRIMARY KEY("lesson_id","pupil_id")
);
--> statement-breakpoint
DROP INDEX "lessons_one_at_a_time";--> statement-breakpoint
ALTER TABLE "group_members" ADD COLUMN "home_code" text;--> statement-breakpoint
ALTER TABLE "lessons" ADD COLUMN "kind" text DEFAULT 'lesson' NOT NULL;--> statement-breakpoint
ALTER TABLE "lessons" ADD COLUMN "deck_id" uuid;--> statement-breakpoint
ALTER TABLE "lesson_reports" ADD CONSTRAINT "lesson_reports_lesson_id_lessons_id_fk" FOREIGN KEY ("lesson_id") REFERENCES "public"."lessons"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "pupil_tallies" ADD CONSTRAINT "pupil_tallies_lesson_id_lessons_id_fk" FOREIGN KEY ("lesson_id") REFERENCES "public"."lessons"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "pupil_tallies" ADD CONSTRAINT "pupil_tallies_pupil_id_group_members_id_fk" FOREIGN KEY ("pupil_id") REFERENCES "public"."group_members"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "pupil_tallies_pupil" ON "pupil_tallies" USING btree ("pupil_id");--> statement-breakpoint
ALTER TABLE "lessons" ADD CONSTRAINT "lessons_deck_id_deck_copies_id_fk" FOREIGN KEY ("deck_id") REFERENCES "public"."deck_copies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE UNIQUE INDEX "group_members_home_code" ON "group_members" USING btree ("home_code") WHERE "group_members"."home_code" is not null;--> statement-breakpoint
CREATE INDEX "lessons_deck" ON "lessons" USING btree ("deck_id") WHERE "lessons"."deck_id" is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "lessons_one_at_a_time" ON "lessons" USING btree ("group_id") WHERE "lessons"."ended_at" is null and "lessons"."kind" = 'lesson';--> statement-breakpoint
UPDATE "lessons" SET "deck_id" = (SELECT "deck_id" FROM "games" WHERE "games"."lesson_id" = "lessons"."id" AND "deck_id" IS NOT NULL LIMIT 1);
