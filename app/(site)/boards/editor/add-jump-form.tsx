import { Plus } from "lucide-react";
import { type FormEvent, type ReactElement, useRef } from "react";
import { Button } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import type { Jump } from "@/lib/engine/board";

/** For people who have the numbers to hand, and for squares too small to tap. */
export function AddJumpForm({ size, onAdd }: { size: number; onAdd: (jump: Jump) => void }): ReactElement {
  const first = useRef<HTMLInputElement>(null);

  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const values = new FormData(event.currentTarget);
    onAdd({ from: Number(values.get("from")), to: Number(values.get("to")) });
    event.currentTarget.reset();
    first.current?.focus();
  }

  const square = {
    type: "number",
    inputMode: "numeric",
    required: true,
    min: 1,
    max: size,
    className: "w-24",
  } as const;
  return (
    <form onSubmit={submit} className="mb-3 flex items-end gap-2">
      <Field ref={first} label="From" name="from" {...square} />
      <Field label="To" name="to" {...square} />
      <Button type="submit" size="small" className="mb-1 shrink-0">
        <Plus /> Add
      </Button>
    </form>
  );
}
