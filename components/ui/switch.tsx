import { type ComponentProps, type ReactElement, useId } from "react";
import { FieldError, type FieldText } from "./field-frame";

export function Switch({
  label,
  hint,
  error,
  className = "",
  ...input
}: FieldText & ComponentProps<"input">): ReactElement {
  const id = useId();
  return (
    <div className={className}>
      <label className="relative flex min-h-11 cursor-pointer items-center justify-between gap-4 font-bold">
        <span className="min-w-0">{label}</span>
        <input
          type="checkbox"
          autoComplete="off"
          // biome-ignore lint/a11y/useAriaPropsForRole: a native checkbox reports its own state
          role="switch"
          aria-describedby={id}
          className="peer h-8 w-14 shrink-0 cursor-pointer appearance-none rounded-full border-2 border-edge bg-sunk transition-colors checked:border-good checked:bg-good disabled:opacity-55"
          {...input}
        />
        <span className="pointer-events-none absolute end-7.5 size-5 rounded-full border-10 border-edge peer-checked:translate-x-6 rtl:peer-checked:-translate-x-6 peer-checked:border-card motion-safe:transition" />
      </label>
      <div id={id} className="space-y-1 empty:hidden">
        <FieldError>{error}</FieldError>
        {hint && <p className="text-muted text-sm">{hint}</p>}
      </div>
    </div>
  );
}
