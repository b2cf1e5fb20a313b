import type { Areas } from "./areas";

export type Area = keyof Areas;

/** What the odds worker and the engine can say about a board. */
const analysis = ["odds", "oddsFailures", "boardFailures", "turnFailures", "boardImport", "files"] as const;
const drawnBoard = ["board", "zoom"] as const;
const gameSettings = [...analysis, "newGame", "rules", "decks", "groups"] as const;
const moves = [...analysis, ...drawnBoard, "game", "moves", "questions", "rules", "tactics"] as const;
const playing = [
  "alerts",
  "chat",
  "children",
  "circles",
  "dock",
  "groups",
  "invitations",
  "notices",
  "settings",
  "victory",
] as const;
const replay = ["replay", "review"] as const;

/**
 * The areas that a layout sends to the browser with `<Messages of="name">`, for the client components of the pages
 * under it. A page also has those of the layouts around it.
 */
export const messageGroups = {
  everywhere: ["common", "site"],
  site: ["auth", "game", "notices"],
  auth: ["auth", "devices", "settings"],
  pupil: ["groups"],
  home: [...drawnBoard, "boardFailures", "home", "lobby", "moves", "oddsFailures", "turnFailures"],
  newGame: [...gameSettings, "board", "invitations"],
  lobby: [...gameSettings, "alerts", "settings", "invitations", "lobby"],
  join: ["join"],
  game: [...moves, ...playing],
  replay,
  sharedReplay: [...moves, ...replay],
  passAndPlay: [...moves, ...playing, ...replay, "decks", "newGame", "play"],
  boards: [...analysis, ...drawnBoard, "boards", "editing", "newGame", "rules"],
  decks: ["deckFailures", "decks", "editing", "files", "groups"],
  print: [...drawnBoard, "decks", "print"],
  circles: [...gameSettings, "alerts", "chat", "circles", "friends", "home", "join", "victory"],
  classes: [...gameSettings, "classes"],
  projector: ["classes", "game", "groups"],
  lessonReport: ["report"],
  friends: ["circles", "friends"],
  replays: ["replays"],
  profile: ["profile"],
  settings: ["devices", "settings"],
  owner: ["owner", "profile"],
} as const satisfies Record<string, readonly Area[]>;

export type MessageGroup = keyof typeof messageGroups;
