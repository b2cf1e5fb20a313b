ALTER TABLE "members" ADD COLUMN "result" text;--> statement-breakpoint
-- A game that was cancelled after somebody had won becomes one that its host finished, with the others placed by square.
WITH "won" AS (
	UPDATE "games" SET "status" = 'finished', "cut_short_by" = 'host', "version" = "version" + 1
	WHERE "status" = 'cancelled' AND "id" IN (SELECT "game_id" FROM "seats" WHERE "place" = 1)
	RETURNING "id", ("board"->>'size')::int AS "size"
)
UPDATE "seats" SET "place" = 1 + (
	SELECT count(*) FROM "seats" "other" WHERE "other"."game_id" = "seats"."game_id" AND CASE
		WHEN "other"."place" IS NOT NULL THEN true
		WHEN "other"."resigned_at" IS NOT NULL OR "seats"."resigned_at" IS NOT NULL THEN "other"."resigned_at" IS NULL
		WHEN "other"."position" = "won"."size" AND "seats"."position" = "won"."size" THEN "other"."turns" < "seats"."turns"
		ELSE "other"."position" > "seats"."position"
	END
)
FROM "won" WHERE "seats"."game_id" = "won"."id" AND "seats"."place" IS NULL;--> statement-breakpoint
UPDATE "members" SET "result" = CASE
	WHEN "games"."rules"->>'ending' = 'everyone' THEN 'together'
	WHEN "seats"."place" = 1 THEN 'won'
	ELSE 'lost'
END
FROM "games" JOIN "seats" ON "seats"."game_id" = "games"."id"
WHERE "games"."id" = "members"."game_id" AND "games"."status" = 'finished'
	AND "seats"."user_id" = "members"."user_id" AND "seats"."kind" <> 'local';
