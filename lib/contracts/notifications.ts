import { z } from "zod";
import { rollInput } from "./game-inputs";
import { refusal } from "./input";
import { limits } from "./limits";
import { knownTimeZone } from "./time-zones";

const MINUTES_A_DAY = 24 * 60;

const timeOfDay = z
  .string()
  .regex(/^([01]\d|2[0-3]):[0-5]\d$/, refusal("accountFailures.quiet.time"))
  .transform((time) => Number(time.slice(0, 2)) * 60 + Number(time.slice(3)));

export const quietHoursInput = z
  .object({
    timeZone: z.string().refine(knownTimeZone, refusal("accountFailures.quiet.zone")),
    quietFrom: timeOfDay.nullable(),
    quietUntil: timeOfDay.nullable(),
  })
  .refine(({ quietFrom, quietUntil }) => (quietFrom === null) === (quietUntil === null), {
    error: refusal("accountFailures.quiet.both"),
    path: ["quietUntil"],
  })
  .refine(({ quietFrom, quietUntil }) => quietFrom === null || quietFrom !== quietUntil, {
    error: refusal("accountFailures.quiet.empty"),
    path: ["quietUntil"],
  })
  .refine(
    ({ quietFrom, quietUntil }) =>
      ((quietUntil ?? 0) - (quietFrom ?? 0) + MINUTES_A_DAY) % MINUTES_A_DAY <= limits.quietHours * 60,
    { error: refusal("accountFailures.quiet.tooLong", { hours: limits.quietHours }), path: ["quietUntil"] },
  );

const channels = ["push", "email"] as const;

export const channelInput = z.object({ channel: z.enum(channels), on: z.boolean() });

export const emailInput = z.object({
  email: z
    .string()
    .trim()
    .toLowerCase()
    .max(254, refusal("accountFailures.email.tooLong"))
    .pipe(z.email(refusal("accountFailures.email.invalid"))),
  password: z
    .string()
    .max(2 * limits.password.max)
    .optional(),
});

/** As a browser's `PushSubscription.toJSON()` gives it: a P-256 point and a 16-byte secret, in base64url. */
export const pushSubscriptionInput = z.object({
  endpoint: z.string().max(2000),
  keys: z.object({ p256dh: z.string().regex(/^[\w-]{87}=?$/), auth: z.string().regex(/^[\w-]{22}(==)?$/) }),
});

export const pushRenewalInput = z.object({ old: pushSubscriptionInput, next: pushSubscriptionInput });

export const mailLinkInput = z.object({ token: z.string().max(200) });

export const reachSchema = z.object({
  unreached: z.array(z.uuid()).describe("The users whom neither push nor mail can reach"),
  reachesYou: z.boolean(),
  publicKey: z.string().describe("The key with which a browser subscribes to push"),
});

export const pushRollInput = rollInput.extend({ ticket: z.string().regex(/^[0-9a-f]{64}$/) });

export const pushRolledSchema = z.object({
  open: z.boolean().describe("The game has more for the player now: a choice, another turn or its result"),
  waiting: z.int(),
});

export type PushRoll = z.infer<typeof pushRollInput>;
export type PushRolled = z.infer<typeof pushRolledSchema>;
export type Reach = z.infer<typeof reachSchema>;
export type Channel = (typeof channels)[number];
export type PushSubscriptionInput = z.infer<typeof pushSubscriptionInput>;
export type PushRenewal = z.infer<typeof pushRenewalInput>;

/** Where mail to an address stands. Until it is confirmed, that is the mail with the link. */
export type AddressState = "sent" | "delayed" | "refused" | "confirmed";

export type NotificationSettings = {
  timeZone: string;
  quietFrom: number | null;
  quietUntil: number | null;
  chat: boolean;
  push: { on: boolean; publicKey: string; onThisDevice: boolean };
  /** Null where the server sends no mail, and for a guest. */
  email: { on: boolean; address: string | null; confirmed: boolean; state: AddressState } | null;
};
