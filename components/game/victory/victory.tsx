import { Crown, Film, House } from "lucide-react";
import Link from "next/link";
import type { ReactElement } from "react";
import { TokenIcon } from "@/components/board/tokens/token-icon";
import { countOf } from "@/components/board/words/describe-board";
import { ButtonLink } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { victoryWords } from "../dock/headline";
import { useScene } from "../scene";
import { Confetti } from "./confetti";
import { PlacesTable } from "./places-table";
import { RematchButton } from "./rematch-button";

const MOST_TOKENS_SHOWN = 4;

function Podium(): ReactElement {
  const { game, you } = useScene();
  const winners = game.seats.filter(({ seat }) => game.winners.includes(seat));
  const [first] = winners;
  const how =
    first?.position === game.board.size
      ? `${winners.length > 1 ? "A tie, at" : "Home in"} ${countOf(first.turns, "turn")}.`
      : "The last one left.";
  const cheer = you === undefined ? "" : game.winners.includes(you) ? "Well played!" : "Better luck next time!";
  return (
    <div className="flex items-center gap-4 rounded-card bg-square-4 px-4 py-2 sm:py-3 short:hidden">
      <div className="flex shrink-0 flex-col items-center">
        <Crown className="-mb-1.5 size-8 -rotate-6 fill-token-yellow text-token-yellow-deep" />
        <div className="flex -space-x-7">
          {winners.slice(0, MOST_TOKENS_SHOWN).map(({ id, token, name }) => (
            <TokenIcon key={id} token={token} name={name} className="size-12 sm:size-15" />
          ))}
        </div>
      </div>
      <p className="min-w-0 font-display font-semibold text-lg leading-snug sm:text-xl">
        {how} <span className="block font-medium font-sans text-base">{cheer}</span>
      </p>
    </div>
  );
}

export function Victory({ open, onClose }: { open: boolean; onClose: () => void }): ReactElement {
  const { game, actor } = useScene();
  return (
    <Dialog open={open} onClose={onClose} title={<span className="text-3xl">{victoryWords({ game })}</span>}>
      <Confetti />
      <div className="space-y-3">
        <Podium />
        <PlacesTable />
        {actor?.isGuest && (
          <p className="text-center text-muted text-sm">
            You played as a guest.{" "}
            <Link href="/settings" prefetch={false} className="link">
              Add a password
            </Link>{" "}
            to keep your games.
          </p>
        )}
      </div>
      {actor && (
        // Stays in view under a long list of places.
        <div className="sticky -bottom-4 -mb-4 grid grid-cols-[1fr_auto] items-end gap-x-2 gap-y-3 bg-card pt-3 pb-4 short:grid-cols-[1fr_auto_auto] sm:-bottom-6 sm:-mb-6 sm:pb-6">
          <RematchButton />
          <ButtonLink href={`/games/${game.id}/replay`} prefetch={false} size="small" className="whitespace-nowrap">
            <Film /> Watch the replay
          </ButtonLink>
          <ButtonLink href="/" prefetch={false} size="icon" aria-label="Home">
            <House />
          </ButtonLink>
        </div>
      )}
    </Dialog>
  );
}
