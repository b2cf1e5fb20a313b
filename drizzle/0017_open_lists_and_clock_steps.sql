CREATE TABLE "clock_reading" (
	"only_row" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"at" timestamp (3) with time zone NOT NULL,
	"seconds_behind" double precision DEFAULT 0 NOT NULL,
	CONSTRAINT "clock_reading_one_row" CHECK ("clock_reading"."only_row")
);
--> statement-breakpoint
DROP INDEX "lessons_group";--> statement-breakpoint
ALTER TABLE "games" ADD COLUMN "ordinal" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "groups" ADD COLUMN "open_until" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "lessons" ADD COLUMN "number" integer DEFAULT 1 NOT NULL;--> statement-breakpoint
CREATE INDEX "games_ordinal" ON "games" USING btree ("ordinal");--> statement-breakpoint
CREATE INDEX "lessons_group" ON "lessons" USING btree ("group_id","number");--> statement-breakpoint
-- A class's list stays open only if a lesson is under way.
UPDATE "groups" SET "open_until" = app_now() + interval '4 hours'
WHERE NOT "locked" AND "id" IN (SELECT "group_id" FROM "lessons" WHERE "ended_at" IS NULL AND "ends_at" > app_now());--> statement-breakpoint
UPDATE "lessons" SET "number" = counted.nth
FROM (SELECT "id", row_number() OVER (PARTITION BY "group_id" ORDER BY "ended_at" IS NULL, "started_at", "ended_at") AS nth FROM "lessons") counted
WHERE counted."id" = "lessons"."id";--> statement-breakpoint
UPDATE "games" SET "ordinal" = counted.nth
FROM (SELECT "id", row_number() OVER (ORDER BY "created_at", "ended_at", "rematch_id" IS NULL) AS nth FROM "games") counted
WHERE counted."id" = "games"."id";
