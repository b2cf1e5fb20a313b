import type { Viewer } from "@/lib/server/accounts/viewer";
import { createCircle } from "@/lib/server/circles/create";
import { addChild, joinCircle } from "@/lib/server/circles/members";
import { readCircle } from "@/lib/server/circles/read";
import { must } from "@/test/people";
import {
  anyone,
  hostOnly,
  type Matrix,
  members,
  nobody,
  type Outcomes,
  type Row,
  signedIn,
  signedInToNothing,
} from "./outcomes";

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

const handOver: Row = [
  hostOnly,
  ({ circle: { circleId, members: listed }, people: { host } }) => {
    const memberId = String(listed.find(({ guest }) => guest)?.id);
    const to = listed.find(({ guest, userId }) => !guest && userId !== host.id)?.id;
    return { params: { id: circleId, memberId }, input: { circleId, memberId, to } };
  },
];
const join = (outcomes: Outcomes, byAnotherLink: Outcomes): Row[] => [
  [outcomes, ({ circle: { token } }) => ({ params: { token }, input: { token, name: "Gran" } })],
  [byAnotherLink, ({ games: { ready } }) => ({ params: { token: ready.invite }, input: { token: ready.invite } })],
];

export const circleRows: Matrix = {
  "/circles/[id]": inCircle(members),
  "/circles/join/[token]": join(anyone, nobody),
  "/circles joinCircleAction": join(anyone, nobody),
  "/circles createCircleAction": create,
  "/circles editCircleAction": edit,
  "/circles setCircleSettingsAction": inCircle(hostOnly),
  "/circles deleteCircleAction": inCircle(hostOnly),
  "/circles addChildAction": addOwnChild,
  "/circles changeMemberAction": onMember,
  "/circles handOverAction": handOver,
  "/circles removeFromCircleAction": onMember,
  "/circles playTogetherAction": inCircle(members),
  "/circles startSeasonAction": season,
  "/circles stopSeasonAction": inCircle(hostOnly),
  "/circles sayInCircleAction": inCircle(members, { said: { text: "Hello" } }),
  "POST /api/v1/circles/[id]/members/[memberId]/hand-over": handOver,
  "GET /api/v1/circles": [signedIn],
  "POST /api/v1/circles": create,
  "POST /api/v1/circle-invites/[token]/join": join(signedIn, signedInToNothing),
  "GET /api/v1/circles/[id]": inCircle(members),
  "PATCH /api/v1/circles/[id]": edit,
  "DELETE /api/v1/circles/[id]": inCircle(hostOnly),
  "PUT /api/v1/circles/[id]/settings": inCircle(hostOnly),
  "POST /api/v1/circles/[id]/members": addOwnChild,
  "PATCH /api/v1/circles/[id]/members/[memberId]": onMember,
  "DELETE /api/v1/circles/[id]/members/[memberId]": onMember,
  "GET /api/v1/circles/[id]/games": inCircle(members),
  "POST /api/v1/circles/[id]/games": inCircle(members),
  "GET /api/v1/circles/[id]/seasons": inCircle(members),
  "POST /api/v1/circles/[id]/seasons": season,
  "POST /api/v1/circles/[id]/seasons/[number]/stop": inCircle(hostOnly),
  "GET /api/v1/me/invitations": [signedIn, () => ({})],
  "GET /api/v1/circles/[id]/messages": inCircle(members),
  "POST /api/v1/circles/[id]/messages": say,
};
