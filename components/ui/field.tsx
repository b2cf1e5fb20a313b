import type { ChangeEvent, ComponentProps, ReactElement } from "react";
import { plainDigits } from "@/lib/i18n/text";
import { FieldFrame, type FieldText } from "./field-frame";

/** A number field takes the digits of any keyboard, and holds them as 0 to 9. */
function takingAnyDigits(onChange: ComponentProps<"input">["onChange"]): ComponentProps<"input"> {
  return {
    onChange(event: ChangeEvent<HTMLInputElement>): void {
      const field = event.currentTarget;
      const { value, selectionStart, selectionEnd } = field;
      if (plainDigits(value) !== value) {
        field.value = plainDigits(value);
        field.setSelectionRange(selectionStart, selectionEnd);
      }
      onChange?.(event);
    },
  };
}

/** Like every control here, it has `autoComplete` off. Otherwise Back shows an old value that React doesn't hold. */
export function Field({ label, hint, error, className, ...input }: FieldText & ComponentProps<"input">): ReactElement {
  const forNumbers = input.inputMode === "numeric" && takingAnyDigits(input.onChange);
  return (
    <FieldFrame {...{ label, hint, error, className }}>
      {(control) => <input className="control" autoComplete="off" {...control} {...input} {...forNumbers} />}
    </FieldFrame>
  );
}

export function TextArea({
  label,
  hint,
  error,
  className,
  ...input
}: FieldText & ComponentProps<"textarea">): ReactElement {
  return (
    <FieldFrame {...{ label, hint, error, className }}>
      {(control) => <textarea className="control" autoComplete="off" {...control} {...input} />}
    </FieldFrame>
  );
}
