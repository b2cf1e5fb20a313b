import { useEffect, useEffectEvent } from "react";
import type { Replay } from "./use-replay";

/** The keys work anywhere on the page, except where a control has its own use for them. */
export function useReplayKeys({ at, last, goTo, stepForward, togglePlay }: Replay): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent): void => {
    const { target, key } = event;
    if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const owners = key === " " ? "dialog, button, summary" : "dialog, input";
    if (target instanceof Element && target.closest(owners)) return;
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
    const listener = (event: KeyboardEvent): void => onKeyDown(event);
    window.addEventListener("keydown", listener);
    return () => window.removeEventListener("keydown", listener);
  }, []);
}
