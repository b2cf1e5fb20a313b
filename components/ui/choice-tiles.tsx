import { Check } from "lucide-react";
import type { ComponentProps, ReactElement, ReactNode } from "react";
import { FieldError } from "./field-frame";

type GroupProps = {
  legend: ReactNode;
  hideLegend?: boolean;
  error?: string;
  /** Classes for the grid, such as its columns. */
  className?: string;
  children: ReactNode;
};

export function ChoiceTiles({ legend, hideLegend, error, className = "", children }: GroupProps): ReactElement {
  return (
    <fieldset className="min-w-0 space-y-2">
      <legend className={hideLegend ? "sr-only" : "font-bold"}>{legend}</legend>
      <div className={`grid gap-2.5 ${className}`}>{children}</div>
      <FieldError>{error}</FieldError>
    </fieldset>
  );
}

type CardProps = Omit<ComponentProps<"input">, "children"> & {
  label: ReactNode;
  hint?: ReactNode;
  /** An icon or a picture, beside the words unless `stacked`. */
  picture?: ReactNode;
  stacked?: boolean;
};

/** A radio button the size of a card. */
export function ChoiceTile({ label, hint, picture, stacked, className = "", ...input }: CardProps): ReactElement {
  return (
    <label
      className={`relative isolate flex min-h-12 min-w-0 gap-x-3 gap-y-2 p-3 ${stacked ? "flex-col" : "items-center"} ${className}`}
    >
      <input
        type="radio"
        autoComplete="off"
        className="peer absolute inset-0 z-10 size-full cursor-pointer appearance-none rounded-control border-2 border-line checked:border-3 checked:border-good hover:not-checked:border-edge"
        {...input}
      />
      <span className="absolute inset-0 -z-10 rounded-control bg-card peer-checked:bg-good-soft" />
      <Check className="pointer-events-none absolute -top-1.5 -end-1.5 z-20 hidden size-6 rounded-full bg-good p-1 text-card peer-checked:block" />
      {picture}
      <span className="min-w-0">
        <span className="block font-display font-semibold text-lg leading-tight">{label}</span>
        {hint && <span className="mt-0.5 block text-muted text-sm">{hint}</span>}
      </span>
    </label>
  );
}
