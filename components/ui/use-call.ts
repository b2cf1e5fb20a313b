import { useEffect, useRef, useState, useTransition } from "react";
import { callAction } from "@/lib/client/call-action";
import { moveOn, onMovingOn } from "@/lib/client/moving-on";
import { type Attempt, newAttempt } from "@/lib/contracts/attempt";
import type { Problem } from "@/lib/contracts/errors";
import type { Result } from "@/lib/contracts/result";

/** `attempt` is for an action that is wrapped in `once`. */
export type Send<T> = (attempt: Attempt) => Promise<Result<T>>;

export type Call = {
  run: <T>(send: Send<T>, onDone?: (value: T) => void) => void;
  /** Stays true through a navigation that `onDone` begins. */
  pending: boolean;
  /** How the last call went, until something else is done on the page. */
  outcome: Problem | "done" | null;
  forget: () => void;
};

/** What buttons and forms share. */
export function useCall(): Call {
  const [pending, startTransition] = useTransition();
  const [outcome, setOutcome] = useState<Call["outcome"]>(null);
  const attempt = useRef<Attempt>(null);
  useEffect(() => onMovingOn(() => setOutcome(null)), []);

  function run<T>(send: Send<T>, onDone?: (value: T) => void): void {
    moveOn();
    const thisAttempt = attempt.current ?? newAttempt();
    attempt.current = thisAttempt;
    startTransition(async () => {
      const result = await callAction(() => send(thisAttempt));
      setOutcome(result.ok ? "done" : result.error);
      if (!result.ok) return;
      attempt.current = null;
      startTransition(() => onDone?.(result.value));
    });
  }

  return { run, pending, outcome, forget: () => setOutcome(null) };
}
