import { CircleAlert } from "lucide-react";
import { type ReactElement, type ReactNode, useId } from "react";

export type FieldText = { label: ReactNode; hint?: ReactNode; error?: string };

type ControlProps = { id: string; "aria-describedby": string; "aria-invalid": true | undefined };

export function FieldError({ id, children }: { id?: string; children?: string }): ReactElement | null {
  if (!children) return null;
  return (
    <p id={id} role="alert" className="flex gap-1.5 font-bold text-danger">
      <CircleAlert className="mt-0.5 size-5" />
      <span className="min-w-0">{children}</span>
    </p>
  );
}

type Props = FieldText & { className?: string; children: (control: ControlProps) => ReactNode };

/** Ties a label, a hint and an error to any control. */
export function FieldFrame({ label, hint, error, className = "", children }: Props): ReactElement {
  const id = useId();
  return (
    <div className={`flex min-w-0 flex-col gap-1.5 ${className}`}>
      <label htmlFor={id} className="font-bold">
        {label}
      </label>
      {children({ id, "aria-describedby": `${id}-notes`, "aria-invalid": error ? true : undefined })}
      <div id={`${id}-notes`} className="space-y-1 empty:hidden">
        <FieldError>{error}</FieldError>
        {hint && <p className="text-muted text-sm">{hint}</p>}
      </div>
    </div>
  );
}
