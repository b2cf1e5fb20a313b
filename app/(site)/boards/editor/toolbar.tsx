import { Trash2 } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { UndoButtons } from "@/components/editing/undo-buttons";
import type { Edits } from "@/components/editing/use-edits";
import { useSay } from "@/components/i18n/use-say";
import { Button } from "@/components/ui/button";
import type { Phrase } from "@/lib/i18n/phrase";
import type { Gestures } from "./use-hand";

/** `problem` is repeated here because on a phone the list of problems is out of sight, below the board. */
type Props<Value> = { edits: Edits<Value>; hand: Gestures; problem: Phrase | undefined };

export function Toolbar<Value>({ edits, hand, problem }: Props<Value>): ReactElement {
  const editing = useTranslations("editing");
  const common = useTranslations("common");
  const say = useSay();
  const held = hand.grip?.index ?? null;
  const news = edits.earlier && !hand.grip ? editing(`earlier.${edits.earlier}`) : hand.status;
  const warning = hand.grip ? undefined : problem;

  // Its height is fixed, so that the board doesn't shift under a finger when the words change.
  return (
    <div className="flex h-20 items-center gap-1 lg:h-12">
      <p role="status" className="min-w-0 grow font-bold text-sm leading-tight sm:text-base sm:leading-tight">
        {warning && <span className="line-clamp-4 text-danger lg:hidden">{say(warning)}</span>}
        <span className={warning ? "max-lg:hidden" : undefined}>{news}</span>
      </p>
      <div hidden={held !== null}>
        <UndoButtons edits={edits} />
      </div>
      {held !== null && (
        <Button variant="danger" size="small" onClick={() => hand.remove(held)}>
          <Trash2 /> {common("delete")}
        </Button>
      )}
    </div>
  );
}
