import { useQueryClient } from "@tanstack/react-query";
import { useCallback, useEffect, useEffectEvent, useState } from "react";
import { useSay } from "@/components/i18n/use-say";
import { callAction } from "@/lib/client/call-action";
import { gameKey } from "@/lib/client/game-query";
import { refresh } from "@/lib/client/refresh";
import { readStored, writeStored } from "@/lib/client/stored";
import { takeUpdate } from "@/lib/client/updates";
import { errorStatus } from "@/lib/contracts/errors";
import type { Game, GameUpdate, Seat } from "@/lib/contracts/game";
import type { ChoiceInput, RollInput } from "@/lib/contracts/game-inputs";
import { mapResult, type Result } from "@/lib/contracts/result";
import type { PlayActions } from "../game-actions";
import type { Scene } from "../scene";
import { cameFromQueue } from "./queued-game";

/** However quick the server is, the second half of a double click lands within this and does nothing. */
const HOLD_MS = 500;

/** One press. It names the roll by its number, so sending it again can never make a second one. */
type Attempt = (RollInput & { kind: "roll" | "rollAll" }) | (ChoiceInput & { kind: "choose" });

const KEY = "unsent-roll:v2";

/** False once the game shows that the attempt has been made, by whichever request, tab or deadline. */
function isOpen(attempt: Attempt, game: Game): boolean {
  const seat = game.seats[attempt.seat];
  return (
    game.id === attempt.gameId &&
    game.toMove.includes(attempt.seat) &&
    seat?.rolls === attempt.n &&
    seat.waiting.kind === (attempt.kind === "choose" ? attempt.choice.kind : "roll")
  );
}

/** Carries a press across the reload that brings a new build. */
function keepAttempt(attempt: Attempt): void {
  writeStored("sessionStorage", KEY, attempt);
}

function takeKeptAttempt(): Attempt | null {
  const attempt = readStored("sessionStorage", KEY) as Attempt | null;
  writeStored("sessionStorage", KEY, null);
  return attempt;
}

/** The id of the form that Roll posts until the page's scripts have taken over. */
export const ROLL_FORM = "roll-form";

/** A press from before then. It may or may not have reached the server. */
function earlyAttempt(gameId: string): Attempt | null {
  const form = document.getElementById(ROLL_FORM);
  if (!(form instanceof HTMLFormElement) || form.dataset.press === "none") return null;
  const fields = new FormData(form);
  return { kind: "roll", gameId, seat: Number(fields.get("seat")), n: Number(fields.get("n")) };
}

export type Roller = {
  press: (attempt: Attempt) => void;
  /** Ignores presses for a moment, as they were meant for the button that was in Roll's place. */
  holdOff: () => void;
  /** A press now would be ignored. */
  busy: boolean;
  /** The dice have been thrown, and their values aren't known or aren't due yet. */
  tumbling: boolean;
  /** The seat whose throw has landed, and has a die or a card to be chosen. */
  chooser: Seat | null;
  error: string | null;
};

async function sendAttempt(actions: PlayActions, attempt: Attempt): Promise<Result<GameUpdate>> {
  const { gameId, seat, n } = attempt;
  if (attempt.kind === "choose")
    return actions.choose({ gameId, seat, n, choice: attempt.choice, carryOn: attempt.carryOn });
  if (attempt.kind === "rollAll") return actions.rollAll({ gameId, seat, n });
  return mapResult(await actions.roll({ gameId, seat, n }), JSON.parse);
}

export function useRoll({ game, actor, device, situation, playback }: Scene): Roller {
  const say = useSay();
  const client = useQueryClient();
  const [sending, setSending] = useState<Attempt | null>(null);
  const [held, setHeld] = useState<Attempt | null>(null);
  const [failure, setFailure] = useState<{ attempt: Attempt; message: string } | null>(null);

  const [holdOffs, setHoldOffs] = useState(() => Number(cameFromQueue(game.id)));
  const holdOff = useCallback((): void => setHoldOffs((count) => count + 1), []);
  useEffect(() => {
    if (holdOffs === 0) return;
    const timer = setTimeout(() => setHoldOffs(0), HOLD_MS);
    return () => clearTimeout(timer);
  }, [holdOffs]);

  // After "Take all", each choice brings the next throw with it, until the seat's round is over.
  const [takingAll, setTakingAll] = useState<{ seat: number; round: number } | null>(null);

  async function send(attempt: Attempt, beforeReload?: () => void): Promise<void> {
    const actions = (actor ?? device)?.actions;
    if (!actions) return;
    if (situation.kind === "catching-up") playback.seek(game.lastSeq);
    setSending(attempt);
    setHeld(attempt);
    setTimeout(() => setHeld(null), HOLD_MS);
    setFailure(null);
    const result = await callAction(() => sendAttempt(actions, attempt), { urgent: true, beforeReload });
    if (result.ok) takeUpdate(client, result.value);
    else {
      const lookAgain = refresh(client, gameKey(attempt.gameId));
      // A conflict means that the game has moved on, and the fresh game explains that better than a message.
      if (errorStatus[result.error.code] === 409) await lookAgain;
      setFailure({ attempt, message: say(result.error) });
    }
    setSending((current) => (current === attempt ? null : current));
  }

  const resume = useEffectEvent((): void => {
    const attempt = takeKeptAttempt() ?? earlyAttempt(game.id);
    if (attempt && isOpen(attempt, game)) void send(attempt);
  });
  useEffect(() => resume(), []);

  // The stream can bring the move before the action answers, or although it never does.
  const unanswered = sending && isOpen(sending, game) ? sending : null;
  const busy = unanswered !== null || held !== null || holdOffs > 0;
  const thrown = unanswered ?? (situation.kind === "choose" ? held : null);

  const tumbling = thrown !== null && thrown.kind !== "choose";
  const choosing = situation.kind === "choose" && situation.seat.waiting.kind !== "answer" && !tumbling;

  function press(pressed: Attempt): void {
    if (busy) return;
    if (pressed.kind === "rollAll") setTakingAll({ seat: pressed.seat, round: game.round });
    const carryOn = takingAll?.seat === pressed.seat && takingAll.round === game.round;
    const attempt = pressed.kind === "choose" ? { ...pressed, carryOn } : pressed;
    void send(attempt, () => keepAttempt(attempt));
  }

  return {
    press,
    holdOff,
    busy,
    tumbling,
    chooser: choosing ? situation.seat : null,
    error: failure && isOpen(failure.attempt, game) ? failure.message : null,
  };
}
