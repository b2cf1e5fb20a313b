import { type FormEvent, type RefObject, useEffect, useRef } from "react";
import { useSay } from "@/components/i18n/use-say";
import type { Attempt } from "@/lib/contracts/attempt";
import type { Result } from "@/lib/contracts/result";
import { useCall } from "./use-call";

/** A form's fields by name. An unticked switch is absent. */
export type FormValues = Record<string, string>;

export type Form = {
  /** Spread onto the `<form>`. */
  props: {
    ref: RefObject<HTMLFormElement | null>;
    action: (data: FormData) => void;
    onSubmit: (event: FormEvent<HTMLFormElement>) => void;
    onChange: () => void;
  };
  pending: boolean;
  /** The last submission succeeded, and nothing has been changed or done since. */
  done: boolean;
  errorFor: (field: string) => string | undefined;
  /** A failure that belongs to none of the form's fields. */
  error: string | undefined;
  reset: () => void;
};

/** Submits a form to a server action. A failure keeps what was typed, and moves focus to the field at fault. */
export function useForm<T>(
  submit: (values: FormValues, attempt: Attempt) => Promise<Result<T>>,
  onDone?: (value: T) => void,
): Form {
  const ref = useRef<HTMLFormElement>(null);
  const { run, pending, outcome, forget } = useCall();
  const problem = outcome === "done" ? null : outcome;
  const say = useSay();
  const sentence = problem ? say(problem) : undefined;

  useEffect(() => {
    const control = problem?.field && ref.current?.elements.namedItem(problem.field);
    if (control instanceof HTMLElement) control.focus();
  }, [problem]);

  function action(data: FormData): void {
    if (pending) return;
    const values = Object.fromEntries([...data].map(([name, value]) => [name, String(value)]));
    run(async (attempt) => {
      const result = await submit(values, attempt);
      if (result.ok || ref.current?.elements.namedItem(result.error.field ?? "")) return result;
      return { ...result, error: { ...result.error, field: undefined } };
    }, onDone);
  }

  function onChange(): void {
    if (outcome === "done") forget();
  }

  // React empties a form after its `action`, which is there only to keep a browser without scripts from sending it.
  function onSubmit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    action(new FormData(event.currentTarget, (event.nativeEvent as SubmitEvent).submitter));
  }

  return {
    props: { ref, action, onSubmit, onChange },
    pending,
    done: outcome === "done",
    errorFor: (field) => (problem?.field === field ? sentence : undefined),
    error: problem?.field ? undefined : sentence,
    reset: () => ref.current?.reset(),
  };
}
