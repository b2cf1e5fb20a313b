CREATE TABLE "device_links" (
	"session_id" uuid PRIMARY KEY NOT NULL,
	"token_hash" text NOT NULL,
	"code_hash" text NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "device_links_token_hash_unique" UNIQUE("token_hash"),
	CONSTRAINT "device_links_code_hash_unique" UNIQUE("code_hash")
);
--> statement-breakpoint
CREATE TABLE "device_notices" (
	"session_id" uuid NOT NULL,
	"new_session_id" uuid NOT NULL,
	CONSTRAINT "device_notices_session_id_new_session_id_pk" PRIMARY KEY("session_id","new_session_id")
);
--> statement-breakpoint
CREATE TABLE "private_links" (
	"user_id" uuid PRIMARY KEY NOT NULL,
	"token_hash" text NOT NULL,
	"created_at" timestamp (3) with time zone DEFAULT app_now() NOT NULL,
	CONSTRAINT "private_links_token_hash_unique" UNIQUE("token_hash")
);
--> statement-breakpoint
CREATE TABLE "rejoin_requests" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"secret_hash" text NOT NULL,
	"asker_id" uuid,
	"game_id" uuid,
	"group_id" uuid,
	"name" text NOT NULL,
	"state" text DEFAULT 'open' NOT NULL,
	"guest_id" uuid,
	"approver_id" uuid,
	"ready_at" timestamp (3) with time zone,
	"expires_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "rejoin_requests_one_room" CHECK (num_nulls("rejoin_requests"."game_id", "rejoin_requests"."group_id") = 1)
);
--> statement-breakpoint
ALTER TABLE "device_links" ADD CONSTRAINT "device_links_session_id_sessions_id_fk" FOREIGN KEY ("session_id") REFERENCES "public"."sessions"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "device_notices" ADD CONSTRAINT "device_notices_session_id_sessions_id_fk" FOREIGN KEY ("session_id") REFERENCES "public"."sessions"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "device_notices" ADD CONSTRAINT "device_notices_new_session_id_sessions_id_fk" FOREIGN KEY ("new_session_id") REFERENCES "public"."sessions"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "private_links" ADD CONSTRAINT "private_links_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rejoin_requests" ADD CONSTRAINT "rejoin_requests_asker_id_users_id_fk" FOREIGN KEY ("asker_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rejoin_requests" ADD CONSTRAINT "rejoin_requests_game_id_games_id_fk" FOREIGN KEY ("game_id") REFERENCES "public"."games"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rejoin_requests" ADD CONSTRAINT "rejoin_requests_group_id_groups_id_fk" FOREIGN KEY ("group_id") REFERENCES "public"."groups"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rejoin_requests" ADD CONSTRAINT "rejoin_requests_guest_id_users_id_fk" FOREIGN KEY ("guest_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rejoin_requests" ADD CONSTRAINT "rejoin_requests_approver_id_users_id_fk" FOREIGN KEY ("approver_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "device_notices_new" ON "device_notices" USING btree ("new_session_id");--> statement-breakpoint
CREATE INDEX "rejoin_requests_secret" ON "rejoin_requests" USING btree ("secret_hash");--> statement-breakpoint
CREATE INDEX "rejoin_requests_game" ON "rejoin_requests" USING btree ("game_id");--> statement-breakpoint
CREATE INDEX "rejoin_requests_group" ON "rejoin_requests" USING btree ("group_id");