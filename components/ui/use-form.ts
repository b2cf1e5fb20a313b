import { type FormEvent, type RefObject, useEffect, useRef, useState, useTransition } from "react";
import { callAction } from "@/lib/client/call-action";
import type { Problem } from "@/lib/contracts/errors";
import type { Result } from "@/lib/contracts/result";

/** A form's fields by name. An unticked switch is absent. */
export type FormValues = Record<string, string>;

export type Form = {
  /** Spread onto the `<form>`. */
  props: {
    ref: RefObject<HTMLFormElement | null>;
    action: (data: FormData) => void;
    onSubmit: (event: FormEvent<HTMLFormElement>) => void;
  };
  pending: boolean;
  /** The last submission succeeded. */
  done: boolean;
  errorFor: (field: string) => string | undefined;
  /** A failure that belongs to none of the form's fields. */
  error: string | undefined;
  reset: () => void;
};

/** Submits a form to a server action. A failure keeps what was typed, and moves focus to the field at fault. */
export function useForm<T>(submit: (values: FormValues) => Promise<Result<T>>, onDone?: (value: T) => void): Form {
  const ref = useRef<HTMLFormElement>(null);
  const [pending, startTransition] = useTransition();
  const [outcome, setOutcome] = useState<Problem | "done" | null>(null);
  const problem = outcome === "done" ? null : outcome;

  useEffect(() => {
    const control = problem?.field && ref.current?.elements.namedItem(problem.field);
    if (control instanceof HTMLElement) control.focus();
  }, [problem]);

  function action(data: FormData): void {
    if (pending) return;
    setOutcome(null);
    startTransition(async () => {
      const values = Object.fromEntries([...data].map(([name, value]) => [name, String(value)]));
      const result = await callAction(() => submit(values));
      if (result.ok) {
        setOutcome("done");
        startTransition(() => onDone?.(result.value));
      } else {
        const { field } = result.error;
        setOutcome({ ...result.error, field: field && ref.current?.elements.namedItem(field) ? field : undefined });
      }
    });
  }

  // React empties a form after its `action`, so that only serves a press made before the scripts have loaded.
  function onSubmit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    action(new FormData(event.currentTarget, (event.nativeEvent as SubmitEvent).submitter));
  }

  return {
    props: { ref, action, onSubmit },
    pending,
    done: outcome === "done",
    errorFor: (field) => (problem?.field === field ? problem.message : undefined),
    error: problem?.field ? undefined : problem?.message,
    reset: () => ref.current?.reset(),
  };
}
