import type { ComponentProps, ReactElement } from "react";
import { FieldFrame, type FieldText } from "./field-frame";

export function Field({ label, hint, error, className, ...input }: FieldText & ComponentProps<"input">): ReactElement {
  return (
    <FieldFrame {...{ label, hint, error, className }}>
      {(control) => <input className="control" {...control} {...input} />}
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
      {(control) => <textarea className="control" {...control} {...input} />}
    </FieldFrame>
  );
}
