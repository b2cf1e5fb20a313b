import { Plus } from "lucide-react";
import { useTranslations } from "next-intl";
import { type FormEvent, type ReactElement, useRef, useState } from "react";
import { Button } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import type { Jump } from "@/lib/engine/board";

const ends = ["from", "to"] as const;

/** For people who have the numbers to hand, and for squares too small to tap. */
export function AddJumpForm({ size, onAdd }: { size: number; onAdd: (jump: Jump) => void }): ReactElement {
  const t = useTranslations("boards.editor");
  const common = useTranslations("common");
  const form = useRef<HTMLFormElement>(null);
  const [faulty, setFaulty] = useState<keyof Jump>();

  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const values = new FormData(event.currentTarget);
    const jump = { from: Number(values.get("from")), to: Number(values.get("to")) };
    const outside = ends.find((end) => !Number.isInteger(jump[end]) || jump[end] < 1 || jump[end] > size);
    setFaulty(outside);
    if (!outside) {
      onAdd(jump);
      event.currentTarget.reset();
    }
    form.current?.querySelector<HTMLElement>(`[name=${outside ?? "from"}]`)?.focus();
  }

  return (
    <form ref={form} onSubmit={submit} className="mb-3 flex flex-wrap items-start gap-2">
      {ends.map((end) => (
        <Field
          key={end}
          name={end}
          label={t(`ends.${end}`)}
          inputMode="numeric"
          error={faulty === end ? t("range", { min: 1, max: size }) : undefined}
          className="w-24"
        />
      ))}
      <Button type="submit" size="small" className="mt-8 shrink-0">
        <Plus /> {common("add")}
      </Button>
    </form>
  );
}
