import { ChevronDown } from "lucide-react";
import type { ComponentProps, ReactElement } from "react";
import { FieldFrame, type FieldText } from "./field-frame";

export function Select({
  label,
  hint,
  error,
  className,
  ...select
}: FieldText & ComponentProps<"select">): ReactElement {
  return (
    <FieldFrame {...{ label, hint, error, className }}>
      {(control) => (
        <div className="relative">
          <select className="control appearance-none truncate pe-10" autoComplete="off" {...control} {...select} />
          <ChevronDown className="pointer-events-none absolute top-3.5 end-3 size-5" />
        </div>
      )}
    </FieldFrame>
  );
}
