import type { Viewer } from "@/lib/server/accounts/viewer";
import { createCircle } from "@/lib/server/circles/create";
import { addChild, joinCircle } from "@/lib/server/circles/members";
import { readCircle } from "@/lib/server/circles/read";
import { must } from "@/test/people";
import { hostOnly, type Matrix, members, type Outcomes, type Row, signedIn, signedInToNothing } from "./outcomes";

/** The host owns it, and has a child in it. */
export async function buildCircle(owner: Viewer, others: Viewer[]) {
  const circleId = (await must(createCircle(owner, { name: "Sundays" }))).id;
  const token = String((await must(readCircle(owner, { circleId }))).invite);
  for (const other of others) await must(joinCircle(other, { token }));
  await must(addChild(owner, { circleId, name: "Kit" }));
  return { circleId, token, members: (await must(readCircle(owner, { circleId }))).members };
}

const inCircle = (outcomes: Outcomes, input: object = {}): Row => [
  outcomes,
  ({ circle: { circleId } }) => ({ params: { id: circleId, number: "1" }, input: { circleId, number: 1, ...input } }),
];

/** Each tries it on themselves, and then on the host's child. */
const onMember = ([members, hostOnly] as const).map(
  (outcomes): Row => [
    outcomes,
    ({ circle: { circleId, members: listed } }, { viewer }) => {
      const own = listed.find(({ userId, child }) => userId === viewer?.id && !child);
      const memberId = String(((outcomes === members && own) || listed.find(({ child }) => child))?.id);
      return { params: { id: circleId, memberId }, input: { circleId, memberId, sitsOut: true } };
    },
  ],
);

const create: Row[] = [
  [signedIn, () => ({ input: { name: "Mondays" } })],
  [members, ({ games }) => ({ input: { name: "Mondays", gameId: games.finished.gameId } })],
];
const addOwnChild = inCircle(members, { name: "Sam" });
const edit = inCircle(hostOnly, { name: "Mondays", invite: false });
const season = inCircle(members, { games: 3, cadence: "weekly" });
const say = inCircle(members, { text: "Hello" });

export const circleRows: Matrix = {
  "GET /api/v1/circles": [signedIn],
  "POST /api/v1/circles": create,
  "POST /api/v1/circle-invites/[token]/join": [
    [signedIn, ({ circle: { token } }) => ({ params: { token } })],
    [signedInToNothing, ({ games }) => ({ params: { token: games.ready.invite } })],
  ],
  "GET /api/v1/circles/[id]": inCircle(members),
  "PATCH /api/v1/circles/[id]": edit,
  "DELETE /api/v1/circles/[id]": inCircle(hostOnly),
  "PUT /api/v1/circles/[id]/settings": inCircle(hostOnly),
  "POST /api/v1/circles/[id]/members": addOwnChild,
  "PATCH /api/v1/circles/[id]/members/[memberId]": onMember,
  "DELETE /api/v1/circles/[id]/members/[memberId]": onMember,
  "GET /api/v1/circles/[id]/games": inCircle(members),
  "POST /api/v1/circles/[id]/games": inCircle(members),
  "POST /api/v1/circles/[id]/seasons": season,
  "POST /api/v1/circles/[id]/seasons/[number]/stop": inCircle(hostOnly),
  "GET /api/v1/circles/[id]/messages": inCircle(members),
  "POST /api/v1/circles/[id]/messages": say,
};
