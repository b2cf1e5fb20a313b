ALTER TABLE "games" ADD COLUMN "origin" text DEFAULT 'friendly' NOT NULL;--> statement-breakpoint
UPDATE "games" SET "origin" = CASE WHEN "lesson_id" IS NULL THEN 'circle' ELSE 'lesson' END WHERE "group_id" IS NOT NULL;
