import { Check } from "lucide-react";
import { useTranslations } from "next-intl";
import { type CSSProperties, type ReactElement, useEffect, useRef } from "react";
import { TokenIcon } from "@/components/board/tokens/token-icon";
import { Name } from "@/components/i18n/tags";
import { hasCards, isForLittleOnes } from "@/lib/engine/traits";
import { isCrowd } from "../audience";
import { onDemand } from "../on-demand";
import { useScene } from "../scene";
import { useNoteWords } from "./note";
import { variablesOf } from "./paint";
import type { Standing } from "./standings";

const Hand = onDemand(() => import("../choices/hand").then((module) => module.HeldCards));

const MEDALS = 3;

function PlayerChip({ standing, medal }: { standing: Standing; medal: boolean }): ReactElement {
  const t = useTranslations("game.players");
  const common = useTranslations("common");
  const noteWords = useNoteWords();
  const { game, you } = useScene();
  const { seat, rank, active, note } = standing;
  const remarks = [seat.seat === you && common("you"), seat.kind === "bot" && t("computer"), noteWords(note)];
  return (
    <li
      aria-current={active || undefined}
      data-resigned={seat.resigned}
      className="player"
      style={variablesOf(seat, game.board.size)}
    >
      <TokenIcon token={seat.token} name={seat.name} className="player-token" />
      <span className="player-name">
        <Name>{seat.name}</Name>
      </span>
      <span className="player-square" data-medal={medal ? rank : undefined}>
        {t.rich("square", { square: seat.position, hidden: (words) => <span className="sr-only">{words}</span> })}
      </span>
      <span className="player-note">
        {hasCards(game.rules) && <Hand rules={game.rules} seat={seat} />}
        {remarks.filter(Boolean).join(" · ")}
      </span>
      {note?.kind === "played" && <Check className="player-played" />}
    </li>
  );
}

/** Everyone keeps their place in the list, so that each is found where they were, and nobody is shown as last. */
export function PlayerList(): ReactElement {
  const t = useTranslations("game.players");
  const { game, standings } = useScene();
  const { length } = standings;
  const crowd = isCrowd(game);
  const columns = crowd ? Math.max(2, Math.ceil(length / 11)) : length === 3 || length > 4 ? 3 : Math.min(length, 2);
  const list = useRef<HTMLUListElement>(null);
  const mover = game.rules.order === "turns" ? standings.findIndex(({ active }) => active) : -1;

  // On a phone on its side the list can be taller than its room.
  useEffect(() => {
    list.current?.children[mover]?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [mover]);

  return (
    <div className="game-players">
      <ul
        ref={list}
        aria-label={t("label")}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard has to reach it
        tabIndex={0}
        className="players"
        data-columns={columns}
        style={{ "--count": length, "--columns": columns, "--rows": Math.ceil(length / columns) } as CSSProperties}
      >
        {standings.map((standing) => (
          <PlayerChip
            key={standing.seat.id}
            standing={standing}
            medal={
              crowd &&
              !isForLittleOnes(game.rules) &&
              standing.rank <= MEDALS &&
              standing.seat.position > game.rules.start
            }
          />
        ))}
      </ul>
    </div>
  );
}
