import { z } from "zod";
import { emailInput } from "./notifications";

/** From the most welcoming to the least. */
export const signUpModes = ["open", "invite", "closed"] as const;
export const reportKinds = ["message", "name"] as const;
export const ownerActs = [
  "claimed",
  "appointed",
  "dismissed",
  "resetLink",
  "suspended",
  "reinstated",
  "deleted",
  "signUp",
  "closedReport",
  "tookDown",
  "testMail",
] as const;

export type SignUpMode = (typeof signUpModes)[number];
export type ReportKind = (typeof reportKinds)[number];
export type OwnerAct = (typeof ownerActs)[number];

export const claimSiteInput = z.object({ token: z.string().max(100) });
export const accountInput = z.object({ userId: z.uuid() });
export const suspendInput = accountInput.extend({ on: z.boolean() });
export const signUpModeInput = z.object({ mode: z.enum(signUpModes) });
export const testMailInput = emailInput.pick({ email: true });
/** From an address bar, so whatever is wrong with it is ignored. */
export const peopleQuery = z.object({
  search: z
    .string()
    .regex(/^[^\0]{0,100}$/)
    .catch(""),
  page: z.coerce.number().int().min(0).max(100_000).catch(0),
});
export const closeReportInput = z.object({ id: z.uuid() });

/** It names what is reported, and the server copies the words: nobody can be reported for what they didn't write. */
export const reportInput = z.union([
  z.object({ gameId: z.string(), messageId: z.int32() }),
  z.object({ gameId: z.string(), seatId: z.string() }),
  z.object({ circleId: z.string(), messageId: z.int32() }),
]);

export type ReportInput = z.infer<typeof reportInput>;
