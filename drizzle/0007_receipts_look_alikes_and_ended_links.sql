CREATE TABLE "receipts" (
	"key" text PRIMARY KEY NOT NULL,
	"answer" text,
	"expires_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "mail_tokens" ADD COLUMN "ended" text;--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "username_skeleton" text;--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "email_refused" boolean DEFAULT false NOT NULL;--> statement-breakpoint
CREATE INDEX "users_skeleton" ON "users" USING btree ("username_skeleton") WHERE "users"."username_key" is not null;