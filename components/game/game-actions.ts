import type { Attempt } from "@/lib/contracts/attempt";
import type { GameUpdate, LinkKind } from "@/lib/contracts/game";
import type {
  AnswerInput,
  ChoiceInput,
  EntropyInput,
  GameInput,
  RollInput,
  Said,
  SeatInput,
  TimekeepingInput,
} from "@/lib/contracts/game-inputs";
import type { PushSubscriptionInput } from "@/lib/contracts/notifications";
import type { ReportInput } from "@/lib/contracts/owner";
import type { Answered } from "@/lib/contracts/questions";
import type { Result } from "@/lib/contracts/result";

type Action<Input, Value = GameUpdate> = (input: Input) => Promise<Result<Value>>;

/** Sent again with the same attempt, it happens only once. */
type Once<Input, Value = GameUpdate> = (input: Input, attempt: Attempt) => Promise<Result<Value>>;

/** Gives its `GameUpdate` as JSON text. */
type Roll = Action<RollInput, string>;

/** The server actions that the page hands to the screen. */
export type GameActions = {
  /** It takes the same fields as a form too. */
  roll: Roll & ((form: FormData) => Promise<never>);
  rollAll: Action<RollInput>;
  choose: Action<ChoiceInput>;
  answer: Action<AnswerInput, GameUpdate & { answered: Answered }>;
  seen: Action<GameInput & { seq: number }, null>;

  away: Action<GameInput & { away: boolean }>;
  resign: Action<GameInput & { seat?: number }>;
  remind: Action<SeatInput>;
  subscribe: Action<PushSubscriptionInput, null>;
  stopWaiting: Action<SeatInput>;
  pause: Action<GameInput>;
  resume: Action<GameInput>;

  say: Once<GameInput & Extract<Said, { text: string }>>;
  react: Once<GameInput & Exclude<Said, { text: string }>>;
  report: Action<ReportInput, null>;
  rematch: Action<GameInput>;
  joinRematch: Action<EntropyInput>;

  remove: Action<SeatInput>;
  rename: Action<SeatInput & { name: string }>;
  answerClaim: Action<SeatInput & { userId: string; approve: boolean }>;
  switchChat: Action<GameInput & { on: boolean }>;
  links: Action<GameInput, Record<LinkKind, string | null>>;
  switchLink: Action<GameInput & { kind: LinkKind; on: boolean }, Record<LinkKind, string | null>>;
  end: Action<GameInput>;
  finish: Action<GameInput>;
  keepTime: Action<TimekeepingInput>;
};

/** A player or the host. Someone with only a watch link is no member, and can do nothing. */
export type Actor = { userId: string; isGuest: boolean; actions: GameActions };

/** What it takes to play a game to its end, wherever its rules run. */
export type PlayActions = { roll: Roll } & Pick<GameActions, "rollAll" | "choose" | "resign">;

/** Stands in for an `Actor` in a game that this browser plays by itself. All that needs a server needs an actor. */
export type Device = { actions: PlayActions; playAgain: () => void };
