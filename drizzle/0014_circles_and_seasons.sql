CREATE TABLE "champions" (
	"group_id" uuid NOT NULL,
	"season" integer NOT NULL,
	"game_id" uuid NOT NULL,
	"seat" smallint NOT NULL,
	"points" integer NOT NULL,
	CONSTRAINT "champions_game_id_seat_pk" PRIMARY KEY("game_id","seat")
);
--> statement-breakpoint
CREATE TABLE "circle_games" (
	"game_id" uuid PRIMARY KEY NOT NULL,
	"group_id" uuid NOT NULL,
	"season" integer,
	"tallied" boolean DEFAULT false NOT NULL
);
--> statement-breakpoint
CREATE TABLE "circle_messages" (
	"group_id" uuid NOT NULL,
	"id" integer NOT NULL,
	"user_id" uuid NOT NULL,
	"text" text,
	"reaction" text,
	"at" timestamp (3) with time zone DEFAULT app_now() NOT NULL,
	CONSTRAINT "circle_messages_group_id_id_pk" PRIMARY KEY("group_id","id"),
	CONSTRAINT "circle_messages_text_or_reaction" CHECK (num_nulls("circle_messages"."text", "circle_messages"."reaction") = 1)
);
--> statement-breakpoint
CREATE TABLE "circles" (
	"group_id" uuid PRIMARY KEY NOT NULL,
	"invite_token" text,
	"board" jsonb NOT NULL,
	"rules" jsonb NOT NULL,
	"pace" text,
	"turn_limit" integer,
	"deck_id" uuid,
	"last_message_id" integer DEFAULT 0 NOT NULL,
	CONSTRAINT "circles_invite_token_unique" UNIQUE("invite_token")
);
--> statement-breakpoint
CREATE TABLE "records" (
	"group_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"game_id" uuid NOT NULL,
	"seat" smallint NOT NULL,
	"value" integer NOT NULL,
	"seq" integer NOT NULL,
	CONSTRAINT "records_group_id_kind_pk" PRIMARY KEY("group_id","kind")
);
--> statement-breakpoint
CREATE TABLE "scores" (
	"member_id" uuid NOT NULL,
	"season" integer NOT NULL,
	"played" integer NOT NULL,
	"wins" integer NOT NULL,
	"points" integer NOT NULL,
	CONSTRAINT "scores_member_id_season_pk" PRIMARY KEY("member_id","season")
);
--> statement-breakpoint
CREATE TABLE "seasons" (
	"group_id" uuid NOT NULL,
	"number" integer NOT NULL,
	"games" smallint NOT NULL,
	"cadence" text NOT NULL,
	"begun" smallint DEFAULT 0 NOT NULL,
	"scored" smallint DEFAULT 0 NOT NULL,
	"next_at" timestamp (3) with time zone,
	"idle_at" timestamp (3) with time zone NOT NULL,
	"started_at" timestamp (3) with time zone NOT NULL,
	"ended_at" timestamp (3) with time zone,
	"ending" text,
	CONSTRAINT "seasons_group_id_number_pk" PRIMARY KEY("group_id","number")
);
--> statement-breakpoint
ALTER TABLE "group_members" ADD COLUMN "sits_out" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "champions" ADD CONSTRAINT "champions_group_id_groups_id_fk" FOREIGN KEY ("group_id") REFERENCES "public"."groups"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "champions" ADD CONSTRAINT "champions_game_id_seat_seats_game_id_seat_fk" FOREIGN KEY ("game_id","seat") REFERENCES "public"."seats"("game_id","seat") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "circle_games" ADD CONSTRAINT "circle_games_game_id_games_id_fk" FOREIGN KEY ("game_id") REFERENCES "public"."games"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "circle_games" ADD CONSTRAINT "circle_games_group_id_groups_id_fk" FOREIGN KEY ("group_id") REFERENCES "public"."groups"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "circle_messages" ADD CONSTRAINT "circle_messages_group_id_groups_id_fk" FOREIGN KEY ("group_id") REFERENCES "public"."groups"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "circle_messages" ADD CONSTRAINT "circle_messages_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "circles" ADD CONSTRAINT "circles_group_id_groups_id_fk" FOREIGN KEY ("group_id") REFERENCES "public"."groups"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "circles" ADD CONSTRAINT "circles_deck_id_deck_copies_id_fk" FOREIGN KEY ("deck_id") REFERENCES "public"."deck_copies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "records" ADD CONSTRAINT "records_group_id_groups_id_fk" FOREIGN KEY ("group_id") REFERENCES "public"."groups"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "records" ADD CONSTRAINT "records_game_id_seat_seats_game_id_seat_fk" FOREIGN KEY ("game_id","seat") REFERENCES "public"."seats"("game_id","seat") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "scores" ADD CONSTRAINT "scores_member_id_group_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "public"."group_members"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "seasons" ADD CONSTRAINT "seasons_group_id_groups_id_fk" FOREIGN KEY ("group_id") REFERENCES "public"."groups"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "champions_season" ON "champions" USING btree ("group_id","season");--> statement-breakpoint
CREATE INDEX "circle_games_season" ON "circle_games" USING btree ("group_id","season");--> statement-breakpoint
CREATE INDEX "circle_games_untallied" ON "circle_games" USING btree ("group_id") WHERE not "circle_games"."tallied";--> statement-breakpoint
CREATE INDEX "circle_messages_user" ON "circle_messages" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "records_seat" ON "records" USING btree ("game_id","seat");--> statement-breakpoint
CREATE UNIQUE INDEX "seasons_one_at_a_time" ON "seasons" USING btree ("group_id") WHERE "seasons"."ended_at" is null;