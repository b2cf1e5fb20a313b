import { anyone, hostOnly, members, nobody, type Outcomes, type Row, signedIn, watchers } from "./outcomes";
import type { World } from "./world";

/** As the routes take it, and as the action does. */
const someChoice = { answer: null, die: 0, card: "none", choice: { kind: "die", die: 0 } };

// Who may do what in a game. Where an action and a route lead to the same use case, they share a row.

const inGame = (outcomes: Outcomes, name: keyof World["games"], input: (world: World) => object = () => ({})): Row => [
  outcomes,
  (world) => ({ game: world.games[name], input: input(world) }),
];

const otherSeat = ({ games, people }: World) => ({ seatId: games.playing.seatOf(people.other).id });
const guestSeat = ({ games, people }: World) => ({ seatId: games.playing.seatOf(people.guest).id });

/** Each moves their own seat, and then tries the host's. */
const moving = (name: keyof World["games"]): Row[] => [
  [
    members,
    ({ games }, { viewer }) => ({
      game: games[name],
      input: { seat: games[name].seatOf(viewer).seat, n: 0, ...someChoice },
    }),
  ],
  inGame(hostOnly, name, () => ({ seat: 0, n: 0, ...someChoice })),
];

// Nobody is given an animal, so no other seat has it by chance.
const token = { colour: "slate", shape: "bear" };

export const game = {
  create: [signedIn] as Row,
  read: inGame(watchers, "playing"),
  readAsMember: inGame(members, "playing"),
  readLobby: inGame(members, "ready"),
  readReplay: inGame(members, "over"),
  star: inGame(members, "over", () => ({ starred: true })),
  invite: inGame(hostOnly, "ready", ({ people }) => ({ invite: [people.invitee.username] })),
  withdraw: inGame(hostOnly, "inviting", ({ people }) => ({ userId: people.invitee.id })),
  join: inGame(members, "ready"),
  decline: inGame(members, "ready"),
  addBot: inGame(hostOnly, "ready"),
  addLocalPlayer: inGame(members, "ready", () => ({ name: "Child" })),
  pickToken: [
    [
      members,
      ({ games }, { viewer }) => ({ game: games.ready, input: { seatId: games.ready.seatOf(viewer).id, token } }),
    ],
    inGame(hostOnly, "ready", ({ games }) => ({ seatId: games.ready.seatOf().id, token })),
  ] as Row[],
  changeSettings: inGame(hostOnly, "ready", () => ({ name: "Sunday" })),
  start: inGame(hostOnly, "ready"),
  cancel: inGame(hostOnly, "playing"),
  roll: moving("playing"),
  choose: moving("choosing"),
  playCard: moving("nudging"),
  answer: moving("asking"),
  ownAnswers: inGame(members, "asking"),
  resign: [inGame(members, "playing"), inGame(hostOnly, "playing", () => ({ seat: 0 }))],
  seen: inGame(members, "playing", () => ({ seq: 0 })),
  away: inGame(members, "playing", () => ({ away: true })),
  prod: inGame(members, "playing", otherSeat),
  pause: inGame(hostOnly, "playing"),
  resume: inGame(hostOnly, "paused"),
  say: inGame(members, "playing", () => ({ text: "Hello" })),
  react: inGame(members, "playing", () => ({ reaction: "cheer" })),
  switchChat: inGame(hostOnly, "playing", () => ({ on: false })),
  rematch: inGame(members, "over"),
  remove: [
    hostOnly,
    (world) => ({ game: world.games.playing, params: otherSeat(world), input: otherSeat(world) }),
  ] satisfies Row,
  rename: inGame(hostOnly, "playing", (world) => ({ ...guestSeat(world), name: "Gran" })),
  answerClaim: inGame(hostOnly, "playing", (world) => ({
    ...guestSeat(world),
    userId: world.people.claimant.id,
    approve: true,
  })),
  readLinks: inGame(members, "playing"),
  setLink: ["invite", "watch"].map((kind) => inGame(hostOnly, "playing", () => ({ kind, on: false }))),
  setReplayLink: inGame(members, "over", () => ({ on: false })),
};

/** A link opens its own door for anyone, and a link of another kind opens it for nobody. */
export function byLink(
  outcomes: Outcomes,
  own: (world: World) => string,
  wrong: (world: World) => string,
  more = (_: World) => ({}),
): Row[] {
  const attempt = (pick: typeof own) => (world: World) => ({
    params: { token: pick(world) },
    input: { token: pick(world), ...more(world) },
  });
  return [
    [outcomes, attempt(own)],
    [nobody, attempt(wrong)],
  ];
}

export const link = {
  invite: byLink(
    anyone,
    ({ games }) => games.ready.invite,
    ({ games }) => games.ready.watch,
    () => ({ name: "Newcomer" }),
  ),
  claim: byLink(
    ["ok", "ok", "ok", "wrong_moment", "wrong_moment", "wrong_moment"],
    ({ games }) => games.playing.invite,
    ({ games }) => games.playing.watch,
    (world) => ({ ...guestSeat(world), name: "Gran" }),
  ),
  // None of these callers made the claim that is open.
  withdrawClaim: [
    ["unauthorized", "unauthorized", "wrong_moment", "wrong_moment", "wrong_moment", "wrong_moment"],
    ({ games }) => ({ input: { token: games.playing.invite } }),
  ] satisfies Row,
  watch: byLink(
    anyone,
    ({ games }) => games.playing.watch,
    // An invite link shows its game only from the start on.
    ({ games }) => games.ready.invite,
  ),
  replay: byLink(
    anyone,
    ({ replay }) => replay,
    ({ games }) => games.over.invite,
  ),
};
