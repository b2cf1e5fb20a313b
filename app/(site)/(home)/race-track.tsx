import { Flag } from "lucide-react";
import type { ReactElement } from "react";
import { TokenIcon } from "@/components/board/tokens/token-icon";
import type { Seat } from "@/lib/contracts/game";

const MOST_TOKENS = 8;
/** Tokens that are level stand this many rem apart. */
const APART = 0.55;

type Racer = Pick<Seat, "seat" | "name" | "token" | "userId" | "position" | "resigned">;
type Props = { seats: readonly Racer[]; size: number; viewerId: string };

/** How far everyone has come, at a glance: the leaders, and the viewer in front of any who share their spot. */
export function RaceTrack({ seats, size, viewerId }: Props): ReactElement {
  const racers = seats
    .filter(({ resigned }) => !resigned)
    .toSorted((a, b) => Number(b.userId === viewerId) - Number(a.userId === viewerId) || b.position - a.position)
    .slice(0, MOST_TOKENS)
    .reverse();
  return (
    <div aria-hidden="true" className="flex h-9 items-center gap-1">
      <div className="relative isolate h-2.5 grow">
        <div className="size-full rounded-full bg-ink/12" />
        {racers.map(({ seat, token, name, position }, index) => {
          const share = position / size;
          const level = racers.slice(index + 1).filter((other) => other.position === position).length;
          const aside = level * (share < 0.5 ? APART : -APART);
          return (
            <span
              key={seat}
              className="absolute -top-3"
              style={{ insetInlineStart: `calc((100% - 2rem) * ${share} + ${aside}rem)` }}
            >
              <TokenIcon token={token} name={name} />
            </span>
          );
        })}
      </div>
      <Flag className="size-5 fill-token-yellow text-muted" />
    </div>
  );
}
