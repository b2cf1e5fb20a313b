ALTER TABLE "messages" DROP CONSTRAINT "messages_game_id_id_pk";--> statement-breakpoint
ALTER TABLE "messages" ALTER COLUMN "game_id" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "messages" ALTER COLUMN "user_id" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "groups" ADD COLUMN "chat_revision" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "messages" ADD COLUMN "group_id" uuid;--> statement-breakpoint
ALTER TABLE "messages" ADD COLUMN "player_ids" uuid[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "reports" ADD COLUMN "player_ids" uuid[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "messages" ADD CONSTRAINT "messages_group_id_groups_id_fk" FOREIGN KEY ("group_id") REFERENCES "public"."groups"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE UNIQUE INDEX "messages_in_game" ON "messages" USING btree ("game_id","id");--> statement-breakpoint
CREATE UNIQUE INDEX "messages_in_group" ON "messages" USING btree ("group_id","id");--> statement-breakpoint
ALTER TABLE "messages" ADD CONSTRAINT "messages_one_room" CHECK (num_nulls("messages"."game_id", "messages"."group_id") = 1);--> statement-breakpoint
INSERT INTO "messages" ("group_id", "id", "user_id", "text", "reaction", "at")
SELECT "group_id", "id", "user_id", "text", "reaction", "at" FROM "circle_messages";--> statement-breakpoint
UPDATE "groups" SET "chat_revision" = "last_message_id" FROM "circles" WHERE "circles"."group_id" = "groups"."id";--> statement-breakpoint
-- A tablet's message belongs to every pupil at the table who may have been on that tablet: those who still are, those
-- who are on none, and those whose present tablet is newer than the message.
UPDATE "messages" m SET "player_ids" = ARRAY(
  SELECT s."id" FROM "seats" s LEFT JOIN "users" tablet ON tablet."id" = s."user_id"
  WHERE s."game_id" = m."game_id" AND s."kind" = 'local' AND (s."user_id" = m."user_id"
    OR (coalesce(s."arrived_at" <= m."at", true) AND coalesce(tablet."created_at" > m."at", true)))
  ORDER BY s."seat")
FROM "games" g WHERE g."id" = m."game_id" AND g."origin" = 'lesson' AND m."user_id" IS DISTINCT FROM g."host_id";--> statement-breakpoint
UPDATE "reports" r SET "player_ids" = ARRAY(
  SELECT unnest(m."player_ids") FROM "messages" m
  WHERE r."kind" = 'message' AND m."user_id" = r."author_id" AND m."text" = r."text"
  UNION SELECT s."id" FROM "seats" s
  WHERE r."kind" = 'name' AND s."kind" = 'local' AND s."user_id" = r."author_id" AND s."name" = r."text");--> statement-breakpoint
-- What a pupil who has been removed may have written goes, as it would have gone with them.
WITH removed AS (
  SELECT array_agg(s."id") AS ids FROM "seats" s JOIN "games" g ON g."id" = s."game_id"
  WHERE g."origin" = 'lesson' AND s."kind" = 'local' AND s."group_member_id" IS NULL
), quoted AS (DELETE FROM "reports" USING removed WHERE "player_ids" && ids)
DELETE FROM "messages" USING removed WHERE "player_ids" && ids;--> statement-breakpoint
ALTER TABLE "circle_messages" DISABLE ROW LEVEL SECURITY;--> statement-breakpoint
DROP TABLE "circle_messages" CASCADE;--> statement-breakpoint
ALTER TABLE "circles" DROP COLUMN "last_message_id";
