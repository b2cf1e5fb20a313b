CREATE TABLE "group_members" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"group_id" uuid NOT NULL,
	"user_id" uuid,
	"name" text,
	"holder_id" uuid,
	"held_until" timestamp (3) with time zone,
	"joined_at" timestamp (3) with time zone DEFAULT app_now() NOT NULL,
	CONSTRAINT "group_members_user_once" UNIQUE("group_id","user_id"),
	CONSTRAINT "group_members_user_or_name" CHECK (num_nulls("group_members"."user_id", "group_members"."name") = 1)
);
--> statement-breakpoint
CREATE TABLE "groups" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"kind" text NOT NULL,
	"name" text NOT NULL,
	"owner_id" uuid NOT NULL,
	"locked" boolean DEFAULT false NOT NULL,
	"chat_on" boolean NOT NULL,
	"created_at" timestamp (3) with time zone DEFAULT app_now() NOT NULL,
	CONSTRAINT "groups_kind" CHECK ("groups"."kind" in ('class', 'circle'))
);
--> statement-breakpoint
CREATE TABLE "lessons" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"group_id" uuid NOT NULL,
	"settings" jsonb NOT NULL,
	"started_at" timestamp (3) with time zone NOT NULL,
	"ends_at" timestamp (3) with time zone NOT NULL,
	"paused_at" timestamp (3) with time zone,
	"ended_at" timestamp (3) with time zone
);
--> statement-breakpoint
CREATE TABLE "join_codes" (
	"code" text PRIMARY KEY NOT NULL,
	"link_token" text,
	"group_id" uuid,
	CONSTRAINT "join_codes_link_token_unique" UNIQUE("link_token"),
	CONSTRAINT "join_codes_group_id_unique" UNIQUE("group_id"),
	CONSTRAINT "join_codes_link_or_group" CHECK (num_nulls("join_codes"."link_token", "join_codes"."group_id") = 1)
);
--> statement-breakpoint
ALTER TABLE "games" ADD COLUMN "ends_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "games" ADD COLUMN "cut_short_by" text;--> statement-breakpoint
ALTER TABLE "games" ADD COLUMN "latecomers" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "games" ADD COLUMN "group_id" uuid;--> statement-breakpoint
ALTER TABLE "games" ADD COLUMN "lesson_id" uuid;--> statement-breakpoint
ALTER TABLE "games" ADD COLUMN "table_number" smallint;--> statement-breakpoint
ALTER TABLE "seats" ADD COLUMN "group_member_id" uuid;--> statement-breakpoint
ALTER TABLE "seats" ADD COLUMN "arrived_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "seats" ADD COLUMN "arrived_after_seq" integer;--> statement-breakpoint
ALTER TABLE "group_members" ADD CONSTRAINT "group_members_group_id_groups_id_fk" FOREIGN KEY ("group_id") REFERENCES "public"."groups"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "group_members" ADD CONSTRAINT "group_members_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "group_members" ADD CONSTRAINT "group_members_holder_id_users_id_fk" FOREIGN KEY ("holder_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "groups" ADD CONSTRAINT "groups_owner_id_users_id_fk" FOREIGN KEY ("owner_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "lessons" ADD CONSTRAINT "lessons_group_id_groups_id_fk" FOREIGN KEY ("group_id") REFERENCES "public"."groups"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "join_codes" ADD CONSTRAINT "join_codes_link_token_links_token_fk" FOREIGN KEY ("link_token") REFERENCES "public"."links"("token") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "join_codes" ADD CONSTRAINT "join_codes_group_id_groups_id_fk" FOREIGN KEY ("group_id") REFERENCES "public"."groups"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "group_members_user" ON "group_members" USING btree ("user_id") WHERE "group_members"."user_id" is not null;--> statement-breakpoint
CREATE INDEX "group_members_holder" ON "group_members" USING btree ("holder_id") WHERE "group_members"."holder_id" is not null;--> statement-breakpoint
CREATE INDEX "group_members_held_until" ON "group_members" USING btree ("held_until") WHERE "group_members"."held_until" is not null;--> statement-breakpoint
CREATE INDEX "groups_owner" ON "groups" USING btree ("owner_id");--> statement-breakpoint
CREATE INDEX "lessons_group" ON "lessons" USING btree ("group_id","started_at");--> statement-breakpoint
CREATE UNIQUE INDEX "lessons_one_at_a_time" ON "lessons" USING btree ("group_id") WHERE "lessons"."ended_at" is null;--> statement-breakpoint
ALTER TABLE "games" ADD CONSTRAINT "games_group_id_groups_id_fk" FOREIGN KEY ("group_id") REFERENCES "public"."groups"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "games" ADD CONSTRAINT "games_lesson_id_lessons_id_fk" FOREIGN KEY ("lesson_id") REFERENCES "public"."lessons"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "seats" ADD CONSTRAINT "seats_group_member_id_group_members_id_fk" FOREIGN KEY ("group_member_id") REFERENCES "public"."group_members"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "games_group" ON "games" USING btree ("group_id","created_at") WHERE "games"."group_id" is not null;--> statement-breakpoint
CREATE INDEX "games_lesson" ON "games" USING btree ("lesson_id") WHERE "games"."lesson_id" is not null;--> statement-breakpoint
CREATE INDEX "seats_group_member" ON "seats" USING btree ("group_member_id") WHERE "seats"."group_member_id" is not null;