import { ArrowLeft, House } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactElement, ReactNode } from "react";
import { TokenIcon } from "@/components/board/tokens/token-icon";
import { Crown } from "@/components/game/victory/crown";
import { Winners } from "@/components/game/winners";
import { ButtonLink } from "@/components/ui/button";
import type { GameFile } from "@/lib/contracts/game-file";
import { outcomeOf, resultFor } from "@/lib/games/outcome";

type Props = {
  game: GameFile;
  /** The game's page. Without one, the way out is home. */
  back: string | undefined;
  /** Share and the menu. */
  children: ReactNode;
};

/** The result comes first: whoever opens a replay wants to see how it came about. */
export function ReplayHeader({ game, back, children }: Props): ReactElement {
  const t = useTranslations("replay");
  const { seats } = game;
  const outcome = outcomeOf(game, seats);
  const winner = seats.find(({ seat }) => resultFor(outcome, seat) === "won");
  return (
    <header className="replay-header">
      <ButtonLink href={back ?? "/"} variant="quiet" size="icon" aria-label={back ? t("back") : t("home")}>
        {back ? <ArrowLeft className="rtl:-scale-x-100" /> : <House />}
      </ButtonLink>
      {winner && (
        <span className="me-2 grid w-9 shrink-0 justify-items-center max-[22rem]:hidden lg:w-12">
          <Crown className="z-1 -mb-[14%] w-3/5 -rotate-9" />
          <TokenIcon token={winner.token} name={winner.name} className="w-full" />
        </span>
      )}
      <hgroup className="min-w-0 grow">
        <h1 className="text-[#ffcb3d] text-xl leading-none lg:text-3xl">
          {!outcome && t("unfinished")}
          {outcome?.kind === "called-off" ? t("cancelled") : <Winners game={{ outcome, seats }} />}
        </h1>
        <p className="mt-0.5 font-bold text-xs lg:text-sm">
          {t("summary", { players: game.seats.length, moves: game.moves.length })}
          {game.cutShort && ` · ${t("cutShort", { by: game.cutShort })}`}
        </p>
      </hgroup>
      {children}
    </header>
  );
}
