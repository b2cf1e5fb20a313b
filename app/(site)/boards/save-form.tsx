import { Check } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactElement, ReactNode } from "react";
import { Field } from "@/components/ui/field";
import { FormEnd } from "@/components/ui/form-end";
import { useForm } from "@/components/ui/use-form";
import type { Board } from "@/lib/engine/board";
import { saveBoardAction } from "./actions";

type Props = {
  /** The saved board to overwrite, if any. */
  id?: string;
  name: string;
  board: Board;
  onSaved?: () => void;
  /** More fields, between the name and the button. */
  children?: ReactNode;
};

/** Names a board, saves it to "My boards" and opens it. */
export function SaveForm({ id, name, board, onSaved, children }: Props): ReactElement {
  const router = useRouter();
  const form = useForm(
    (values) => saveBoardAction({ id, name: values.name ?? "", board }),
    (saved) => {
      onSaved?.();
      router.push(`/boards/${saved.id}`);
      router.refresh();
    },
  );
  return (
    <form {...form.props} className="space-y-3">
      <div className="flex gap-3">
        <Field
          label="Name"
          name="name"
          defaultValue={name}
          dir="auto"
          autoComplete="off"
          error={form.errorFor("name")}
          className="grow"
        />
        {children}
      </div>
      <FormEnd form={form} variant="accent" className="w-full">
        <Check /> Save board
      </FormEnd>
    </form>
  );
}
