// Where a game came from, and what that allows. The server's games area and the game screen both ask here, so a new
// kind of game is a new row.

export const originKinds = ["friendly", "circle", "lesson", "homework"] as const;

export type OriginKind = (typeof originKinds)[number];

export type Origin =
  | { kind: "friendly" }
  | { kind: "circle"; circleId: string }
  | { kind: "lesson"; lessonId: string; table: number }
  | { kind: "homework"; homeworkId: string };

export type Policy = {
  /** Whose chat it shows: its own, or that of the group it belongs to. */
  chatRoom: "game" | "group";
  /** What follows it: a rematch that each player accepts, the group's next game, the same table again, or nothing. */
  next: "rematch" | "together" | "again" | "nothing";
  canResign: boolean;
  /** Who may see and pass on its links, which show the players' names to whoever has one. */
  sharedBy: "players" | "host";
  /** Whether it sends push and mail alerts. */
  alerts: boolean;
  /** Whether its host has it in their list of games. Players always do. */
  listedForHost: boolean;
  /** Whether it stays stored when none of its players is left to see it. */
  kept: boolean;
  /** Whether a player becomes host when the host leaves. If not, the host is always the group's owner. */
  hostingPassesOn: boolean;
  /** Whether a player may rename and remove the others who play on their device. */
  managesLocalSeats: boolean;
  /** Whether its host can give it an end time of its own. */
  ownEndTime: boolean;
  /** Whether its invite link serves latecomers: they can watch, ask to be in the rematch, and join if the host allows. */
  invitesLatecomers: boolean;
  /** Whether a seat that no device holds is given up, or kept for its player's return. See `absence.ts`. */
  whenUnplayable: "play-on" | "wait";
};

const policies: Record<OriginKind, Policy> = {
  friendly: {
    chatRoom: "game",
    next: "rematch",
    canResign: true,
    sharedBy: "players",
    alerts: true,
    listedForHost: true,
    kept: false,
    hostingPassesOn: true,
    managesLocalSeats: true,
    ownEndTime: true,
    invitesLatecomers: true,
    whenUnplayable: "play-on",
  },
  circle: {
    chatRoom: "group",
    next: "together",
    canResign: true,
    sharedBy: "players",
    alerts: true,
    listedForHost: true,
    kept: true,
    hostingPassesOn: false,
    managesLocalSeats: true,
    ownEndTime: true,
    invitesLatecomers: false,
    whenUnplayable: "play-on",
  },
  // The players are children in one room, and the teacher hosts every table at once.
  lesson: {
    chatRoom: "game",
    next: "again",
    canResign: false,
    sharedBy: "host",
    alerts: false,
    listedForHost: false,
    kept: true,
    hostingPassesOn: false,
    managesLocalSeats: false,
    ownEndTime: false,
    invitesLatecomers: false,
    whenUnplayable: "wait",
  },
  // One pupil and a bot. The teacher hosts it, and the pupil's seat follows them from device to device.
  homework: {
    chatRoom: "game",
    next: "nothing",
    canResign: false,
    sharedBy: "host",
    alerts: false,
    listedForHost: false,
    kept: true,
    hostingPassesOn: false,
    managesLocalSeats: false,
    ownEndTime: false,
    invitesLatecomers: false,
    whenUnplayable: "wait",
  },
};

/** Takes a game's origin as the API gives it, or just its kind, as a stored game has it. */
export function policyOf(origin: Origin | OriginKind): Policy {
  return policies[typeof origin === "string" ? origin : origin.kind];
}

/** For a query that picks games by what they allow. */
export function kindsWhere(allows: (policy: Policy) => boolean): OriginKind[] {
  return originKinds.filter((kind) => allows(policies[kind]));
}

type Shared = { origin: Origin; host: { userId: string } | null; seats: { userId: string | null }[] };

/** Someone who is only invited, or looks on from the game's group, may not. */
export function mayShare({ origin, host, seats }: Shared, userId: string): boolean {
  if (host?.userId === userId) return true;
  return policyOf(origin).sharedBy === "players" && seats.some((seat) => seat.userId === userId);
}
