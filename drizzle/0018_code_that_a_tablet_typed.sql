ALTER TABLE "group_members" ADD COLUMN "held_by_code" text;--> statement-breakpoint
UPDATE "group_members" SET "held_by_code" = "join_codes"."code" FROM "join_codes"
WHERE "join_codes"."group_id" = "group_members"."group_id" AND "group_members"."held_until" IS NOT NULL;
