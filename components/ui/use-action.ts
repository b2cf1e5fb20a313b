import { useState, useTransition } from "react";
import { callAction } from "@/lib/client/call-action";
import type { Result } from "@/lib/contracts/result";

export type ActionState = {
  run: <T>(send: () => Promise<Result<T>>, onDone?: (value: T) => void) => void;
  /** Stays true through a navigation that `onDone` begins. */
  pending: boolean;
  error: string | undefined;
};

/** Calls a server action from a button, where there is no form. */
export function useAction(): ActionState {
  const [pending, startTransition] = useTransition();
  const [error, setError] = useState<string>();

  function run<T>(send: () => Promise<Result<T>>, onDone?: (value: T) => void): void {
    setError(undefined);
    startTransition(async () => {
      const result = await callAction(send);
      if (result.ok) startTransition(() => onDone?.(result.value));
      else setError(result.error.message);
    });
  }

  return { run, pending, error };
}
