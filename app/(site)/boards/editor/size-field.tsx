import { type ReactElement, useState } from "react";
import { Field } from "@/components/ui/field";
import { limits } from "@/lib/contracts/limits";

const { min, max } = limits.squares;

function isSize(text: string): boolean {
  return /^\d+$/.test(text) && Number(text) >= min && Number(text) <= max;
}

/** Passes on each valid size as it is typed, and keeps an invalid one to itself. */
export function SizeField({ size, onChange }: { size: number; onChange: (size: number) => void }): ReactElement {
  const [invalid, setInvalid] = useState<{ text: string; over: number } | null>(null);
  const typed = invalid?.over === size ? invalid.text : null;
  return (
    <Field
      label="Squares"
      type="number"
      inputMode="numeric"
      required
      min={min}
      max={max}
      value={typed ?? size}
      error={typed === null ? undefined : `${min} to ${max}`}
      className="w-28 shrink-0"
      onChange={({ target: { value } }) => {
        setInvalid(isSize(value) ? null : { text: value, over: size });
        if (isSize(value)) onChange(Number(value));
      }}
    />
  );
}
