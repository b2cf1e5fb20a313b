import type { ReactElement } from "react";
import { PlayComputer } from "./play-computer";
import { PlayHereLink } from "./play-here-link";

/** Every way to begin besides New game, a button each. They come after the games that wait for the viewer. */
export function WaysToPlay(): ReactElement {
  return (
    <div className="flex flex-wrap items-start gap-3 max-sm:*:grow">
      <PlayComputer />
      <PlayHereLink />
    </div>
  );
}
