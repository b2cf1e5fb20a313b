import { Redo2, Undo2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactElement, useEffect } from "react";
import { Button } from "@/components/ui/button";
import type { Edits } from "./use-edits";

const TYPED_INTO = "textarea, input:not([type])";

/** Also answers Ctrl+Z, Ctrl+Shift+Z and Ctrl+Y anywhere on the page. */
export function UndoButtons<Value>({ edits: { past, future, step } }: { edits: Edits<Value> }): ReactElement {
  const t = useTranslations("editing");

  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const key = event.key?.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
      // A field with text in it has an undo of its own.
      if (
        event.target instanceof Element &&
        event.target.matches(TYPED_INTO) &&
        "value" in event.target &&
        event.target.value
      )
        return;
      event.preventDefault();
      step({ type: key === "y" || event.shiftKey ? "redo" : "undo" });
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [step]);

  return (
    <div className="flex shrink-0">
      {(["undo", "redo"] as const).map((type) => (
        <Button
          key={type}
          variant="quiet"
          size="icon"
          aria-label={t(`steps.${type}`)}
          aria-disabled={(type === "undo" ? past : future).length === 0}
          className="aria-disabled:opacity-40 rtl:*:-scale-x-100"
          onClick={() => step({ type })}
        >
          {type === "undo" ? <Undo2 /> : <Redo2 />}
        </Button>
      ))}
    </div>
  );
}
