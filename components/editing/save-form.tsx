import { Check } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactElement, type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import { FormEnd } from "@/components/ui/form-end";
import { useForm } from "@/components/ui/use-form";
import { useKeptText } from "@/components/ui/use-kept-text";
import type { Attempt } from "@/lib/contracts/attempt";
import { fail, type Result } from "@/lib/contracts/result";

/** A saved board or deck, as an editor found it. */
export type Original = { id: string; revision: number };

export type Save = (input: { name: string } & Partial<Original>, attempt: Attempt) => Promise<Result<{ id: string }>>;

type Props = {
  /** Where it is listed, and opened once it is saved. */
  library: "boards" | "decks";
  /** What to overwrite. Without it, something new is saved. */
  original?: Original;
  /** Tells this form's typed name from the tab's others. */
  keptAs: string;
  name?: string;
  /** The name that it gets if none is typed. */
  suggestion: string;
  /** Null while what is shown is about to be replaced. */
  save: Save | null;
  onSaved?: () => void;
  /** Where to go with it, in place of its own page. */
  pathOf?: (id: string) => string;
  /** A field beside the name. */
  beside?: ReactNode;
  /** Shown above the button. */
  children?: ReactNode;
};

/** Names a board or a deck, saves it and opens it. If the original has changed or gone, it offers to save a new one. */
export function SaveForm(props: Props): ReactElement {
  const { library, original, keptAs, suggestion, save, onSaved } = props;
  const t = useTranslations("editing");
  const router = useRouter();
  const [name, setName] = useKeptText(`name:${keptAs}`, props.name);
  const [isParted, setParted] = useState(false);
  const form = useForm(
    async ({ asNew }, attempt) => {
      if (!save) return fail("wrong_moment", "editing.notYet");
      const result = await save({ name: name.trim() || suggestion, ...(asNew ? undefined : original) }, attempt);
      if (!result.ok && ["not_found", "wrong_moment"].includes(result.error.code)) setParted(true);
      return result;
    },
    ({ id }) => {
      setName(null);
      onSaved?.();
      router.push(props.pathOf?.(id) ?? `/${library}/${id}`);
      router.refresh();
    },
  );
  return (
    <form {...form.props} className="space-y-3">
      <div className="flex gap-3">
        <Field
          label={t("name")}
          name="name"
          value={name}
          placeholder={suggestion}
          dir="auto"
          error={form.errorFor("name")}
          className="grow"
          onChange={(event) => setName(event.target.value)}
        />
        {props.beside}
      </div>
      {props.children}
      <fieldset disabled={!save} className="min-w-0 space-y-3">
        <FormEnd form={form} variant="accent" className="w-full">
          <Check /> {t(`save.${library}`)}
        </FormEnd>
        {isParted && original && (
          <Button type="submit" name="asNew" value="yes" className="w-full">
            {t(`saveAsNew.${library}`)}
          </Button>
        )}
      </fieldset>
    </form>
  );
}
