import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { TokenIcon } from "@/components/board/tokens/token-icon";
import { Name } from "@/components/i18n/tags";
import { SeatClaims } from "@/components/invitations/seat-claims";
import { answerClaimAction } from "./actions";
import { useLobby } from "./lobby-context";
import { StartButton } from "./start-button";

/** Beside the full-screen QR code, so that a class sees each name arrive. */
export function ProjectedRoster(): ReactElement {
  const t = useTranslations("lobby");
  const { game, isHost, show } = useLobby();
  return (
    <div className="space-y-5">
      <h3 className="text-3xl lg:text-5xl">
        {game.seats.length === 0 ? t("scan") : t("present", { count: game.seats.length })}
      </h3>
      <ul className="flex flex-wrap gap-2">
        {game.seats.map(({ id, name, token }) => (
          <li
            key={id}
            className="flex min-w-0 items-center gap-1.5 rounded-full bg-paper py-1 pe-4 ps-1.5 font-display font-semibold motion-safe:animate-pop-in xl:text-2xl"
          >
            <TokenIcon token={token} name={name} className="size-7 xl:size-9" />
            <Name className="min-w-0">{name}</Name>
          </li>
        ))}
      </ul>
      {isHost && <SeatClaims game={game} answer={(input) => show(answerClaimAction(input))} />}
      {isHost && <StartButton />}
    </div>
  );
}
