import { useEffect, useEffectEvent, useRef } from "react";
import type { Replay } from "./use-replay";

/** The keys work anywhere on the page, except where a control has its own use for them. */
export function useReplayKeys({ at, last, goTo, stepForward, togglePlay }: Replay): void {
  // A button that has the focus only because it was clicked has no claim on Space, and nor has a line of the log.
  const clicked = useRef<Element | null>(null);
  const onKeyDown = useEffectEvent((event: KeyboardEvent): void => {
    const { target, key } = event;
    if (key === "Tab") clicked.current = null;
    if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const owners = key === " " ? "dialog, summary, button:not([data-seq])" : "dialog, input";
    const owner = target instanceof Element && target.closest(owners);
    if (owner && (owner !== clicked.current || owner.closest("dialog"))) return;
    const act = {
      " ": togglePlay,
      ArrowRight: stepForward,
      ArrowLeft: () => goTo(at - 1),
      Home: () => goTo(0),
      End: () => goTo(last),
    }[key];
    if (!act) return;
    event.preventDefault();
    act();
  });
  useEffect(() => {
    const listening = new AbortController();
    const noteClick = ({ target }: Event): void => {
      clicked.current = target instanceof Element ? target.closest("button") : null;
    };
    addEventListener("keydown", (event) => onKeyDown(event), listening);
    addEventListener("pointerdown", noteClick, listening);
    return () => listening.abort();
  }, []);
}
