import { db } from "@/db/client";
import { owners } from "@/db/schema/owner";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { postMessage } from "@/lib/server/chat/messages";
import { makeOwnerLink } from "@/lib/server/owner/ownership";
import { must } from "@/test/people";
import { accounts, anyone, type Matrix, members, type Outcomes, type Row } from "./outcomes";

/** The games' host is the site's owner. The link was printed before that, and hasn't been used. */
export async function buildSite(owner: Viewer, other: Viewer, gameId: string) {
  const token = String((await makeOwnerLink())?.split("/").at(-1));
  await db().insert(owners).values({ userId: owner.id });
  const { game } = await must(postMessage(other, { gameId, text: "Rude" }));
  return { token, messageId: game.chat.revision };
}

const ownerPage: Row = [["unauthorized", "unauthorized", "not_found", "not_found", "not_found", "ok"]];
const forOwner = (outcome: Outcomes[0] = "ok"): Outcomes => [
  "unauthorized",
  "unauthorized",
  "forbidden",
  "forbidden",
  "forbidden",
  outcome,
];
const aboutOther: Row = [forOwner(), ({ people }) => ({ input: { userId: people.other.id, on: true } })];
const aboutOwner: Row = [forOwner("forbidden"), ({ people }) => ({ input: { userId: people.host.id, on: true } })];

export const ownerRows: Matrix = {
  "/owner": ownerPage,
  "/owner/people": ownerPage,
  "/owner/log": ownerPage,
  "/owner makeResetLinkAction": [aboutOther, aboutOwner],
  "/owner setSuspendedAction": [aboutOther, aboutOwner],
  "/owner deletePersonAction": [aboutOther, aboutOwner],
  "/owner setSignUpModeAction": [forOwner(), () => ({ input: { mode: "closed" } })],
  "/owner closeReportAction": [forOwner(), () => ({ input: { id: crypto.randomUUID() } })],
  "/owner takeDownMessageAction": [forOwner(), () => ({ input: { id: crypto.randomUUID() } })],
  "/owner sendTestMailAction": [forOwner(), () => ({ input: { email: "owner@example.org" } })],
  "/become-owner/[token]": [anyone, ({ site }) => ({ params: { token: site.token } })],
  "/become-owner/[token] becomeOwnerAction": [
    [accounts, ({ site }) => ({ input: site })],
    [
      ["unauthorized", "unauthorized", "not_found", "forbidden", "not_found", "ok"],
      () => ({ input: { token: "guess" } }),
    ],
  ],
  "/games/[id] report": [members, ({ games, site }) => ({ game: games.playing, input: { messageId: site.messageId } })],
};
