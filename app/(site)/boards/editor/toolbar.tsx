import { Redo2, Trash2, Undo2 } from "lucide-react";
import { type ReactElement, useEffect } from "react";
import { Button } from "@/components/ui/button";
import type { Draft } from "./use-draft";
import type { Hand } from "./use-hand";

/** `problem` is repeated here because on a phone the odds, which list the problems, are out of sight. */
type Props = { draft: Draft; hand: Hand; problem?: string };

export function Toolbar({ draft, hand, problem }: Props): ReactElement {
  const { change } = draft;
  const held = hand.grip?.index ?? null;
  const news = draft.restored ? "Your unsaved changes are back. Undo drops them." : hand.status;

  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const key = event.key?.toLowerCase();
      // A text field has an undo of its own.
      if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y") || event.target instanceof HTMLInputElement)
        return;
      event.preventDefault();
      change({ type: key === "y" || event.shiftKey ? "redo" : "undo" });
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [change]);

  // Its height is fixed, so that the board doesn't shift under a finger when the words change.
  return (
    <div className="flex h-20 items-center gap-1 lg:h-12">
      <p role="status" className="min-w-0 grow font-bold text-sm leading-tight sm:text-base sm:leading-tight">
        {hand.grip ? (
          hand.status
        ) : problem ? (
          <span className="line-clamp-4 text-danger lg:line-clamp-2">{problem}</span>
        ) : (
          news
        )}
      </p>
      {held === null ? (
        (["undo", "redo"] as const).map((type) => (
          <Button
            key={type}
            variant="quiet"
            size="icon"
            aria-label={type === "undo" ? "Undo" : "Redo"}
            aria-disabled={(type === "undo" ? draft.past : draft.future).length === 0}
            className="aria-disabled:opacity-40"
            onClick={() => change({ type })}
          >
            {type === "undo" ? <Undo2 /> : <Redo2 />}
          </Button>
        ))
      ) : (
        <Button variant="danger" size="small" onClick={() => hand.remove(held)}>
          <Trash2 /> Delete
        </Button>
      )}
    </div>
  );
}
