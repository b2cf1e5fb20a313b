ALTER TABLE "seats" ADD COLUMN "locked_out" boolean DEFAULT false NOT NULL;--> statement-breakpoint
INSERT INTO "follow_ups" ("kind", "input", "due_at")
SELECT 'apply-suspension', jsonb_build_object('userId', "user_id"), app_now() FROM "suspensions";
