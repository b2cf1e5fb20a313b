import { useTranslations } from "next-intl";
import { type ReactElement, useEffect, useEffectEvent, useRef } from "react";
import { Field } from "@/components/ui/field";
import { useFollowing } from "@/components/ui/use-following";
import { limits } from "@/lib/contracts/limits";

const { min, max } = limits.squares;

/** Typing "2500" passes through 25 and 250, and drawing each of those would hold up the next key. */
const PAUSE_MS = 500;

/** Passes on a valid size after a pause, on Enter or on leaving. An invalid one stays, and stops its form being sent. */
export function SizeField({ size, onChange }: { size: number; onChange: (size: number) => void }): ReactElement {
  const t = useTranslations("boards");
  const [typed, setTyped] = useFollowing(String(size));
  const isValid = /^\d+$/.test(typed.trim()) && Number(typed) >= min && Number(typed) <= max;
  const isNew = isValid && Number(typed) !== size;
  const error = isValid ? undefined : t("editor.range", { min, max });
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => field.current?.setCustomValidity(error ?? ""), [error]);

  function pass(): void {
    if (isNew) onChange(Number(typed));
  }

  const passAfterPause = useEffectEvent(pass);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each key starts the pause again
  useEffect(() => {
    const pause = setTimeout(() => passAfterPause(), PAUSE_MS);
    return () => clearTimeout(pause);
  }, [typed]);

  return (
    <Field
      label={t("squares")}
      inputMode="numeric"
      value={typed}
      ref={field}
      error={error}
      className="w-28 shrink-0"
      onChange={(event) => setTyped(event.target.value)}
      onBlur={pass}
      onInvalid={(event) => {
        // The browser's own bubble would cover the same words under the field.
        event.preventDefault();
        event.currentTarget.focus();
      }}
      onKeyDown={(event) => {
        if (event.key !== "Enter") return;
        event.preventDefault();
        pass();
      }}
    />
  );
}
