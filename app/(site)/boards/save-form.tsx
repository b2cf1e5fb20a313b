import { Check } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactElement, ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { useForm } from "@/components/ui/use-form";
import { callAction } from "@/lib/client/call-action";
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
    (values) => callAction(() => saveBoardAction({ id, name: values.name ?? "", board })),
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
      <Notice tone="error">{form.error}</Notice>
      <Button type="submit" variant="accent" pending={form.pending} className="w-full">
        <Check /> Save board
      </Button>
    </form>
  );
}
