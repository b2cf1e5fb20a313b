import { useTranslations } from "next-intl";
import { type ReactElement, useEffect, useRef } from "react";
import { Die } from "@/components/board/die";
import { CELL, centreOf, layoutOf } from "@/components/board/geometry";
import { Marks } from "@/components/board/marks";
import { Button } from "@/components/ui/button";
import type { Seat } from "@/lib/contracts/game";
import type { CardPlay } from "@/lib/engine/move";
import type { Roller } from "../dock/use-roll";
import { useScene } from "../scene";
import { cardLooks } from "./hand";
import { type Option, optionsOf } from "./options";
import { useOutcomeWords } from "./use-outcome-words";
import "./choices.css";

// The two ways to make a choice: its button in the dock, or its square on the board.

/** `seat` is the one that has to choose now, if any. These are mounted all game, so that their code is there in time. */
type Props = { roller: Roller; seat: Seat | null };

type Offer = Option & { card: Exclude<CardPlay, "none"> | null; pick: () => void };

const signs = { back: "−1", forward: "+1", charm: "" };

function useOffers({ roller, seat }: Props): Offer[] {
  const { game } = useScene();
  if (!seat) return [];
  return optionsOf(game, seat).map(({ choice, ...option }) => ({
    ...option,
    choice,
    card: choice.kind === "card" && choice.card !== "none" ? choice.card : null,
    pick: () => roller.press({ kind: "choose", gameId: game.id, seat: seat.seat, n: seat.rolls, choice }),
  }));
}

function CardButton({ offer, card, busy }: { offer: Offer; card: keyof typeof signs; busy: boolean }): ReactElement {
  const t = useTranslations("tactics");
  const outcomeWords = useOutcomeWords();
  const { Icon, paint } = cardLooks[card === "charm" ? "charm" : "nudge"];
  const { way, square } = offer.outcome;
  const label = t(`spend.${card}`, { outcome: outcomeWords(offer.outcome) });
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      aria-disabled={busy}
      onClick={offer.pick}
      className="choice-card pressable"
      style={{ background: paint }}
    >
      <b dir="ltr">{signs[card] || <Icon />}</b>
      <span dir="ltr" data-way={way}>
        {square}
      </span>
    </button>
  );
}

export function ChoiceButtons(props: Props): ReactElement | null {
  const { faces } = useScene().game.rules;
  const outcomeWords = useOutcomeWords();
  const offers = useOffers(props);
  const { roller, seat } = props;
  const first = useRef<HTMLButtonElement>(null);

  // Roll has just gone with the focus in it, and the key that pressed it goes on to the first choice.
  useEffect(() => {
    if (document.activeElement === document.body) first.current?.focus({ preventScroll: true, focusVisible: false });
  });

  if (!seat || seat.waiting.kind === "roll") return null;
  const { kind, dice, chosen } = seat.waiting;
  const counted = chosen === undefined ? dice : dice.slice(chosen, chosen + 1);
  return (
    <div className="game-controls choices" data-kind={kind} data-count={offers.length}>
      {offers.map((offer, index) => {
        const key = JSON.stringify(offer.choice);
        if (offer.card) return <CardButton key={key} offer={offer} card={offer.card} busy={roller.busy} />;
        return (
          <Button
            key={key}
            ref={index === 0 ? first : undefined}
            variant={kind === "card" ? "accent" : "plain"}
            size="large"
            className="choice-move"
            aria-disabled={roller.busy}
            onClick={offer.pick}
          >
            <span className="choice-dice">
              {(kind === "card" ? counted : [offer.steps]).map((value, die) => (
                // biome-ignore lint/suspicious/noArrayIndexKey: two dice can show the same
                <Die key={die} value={value} faces={faces} className="" />
              ))}
            </span>
            <span className="choice-words">{outcomeWords(offer.outcome)}</span>
          </Button>
        );
      })}
    </div>
  );
}

/** Over the board: lights the square of each choice, and takes the tap. */
export function ChoiceSquares(props: Props): ReactElement {
  const layout = layoutOf(useScene().game.board.size);
  // Where two choices lead to one square, a tap makes the first, which spends no card.
  const offers = useOffers(props).filter(
    ({ lit }, index, all) => all.findIndex((other) => other.lit === lit) === index,
  );
  return (
    <g>
      {offers.map(({ lit, card, steps, pick }) => {
        const { x, y } = centreOf(layout, lit);
        const tone = card === "charm" ? "charm" : card || props.seat?.waiting.kind === "die" ? "option" : "plain";
        return (
          // biome-ignore lint/a11y/noStaticElementInteractions: the keyboard has a button for each in the dock
          <g
            key={lit}
            className="choice-square"
            data-lit={lit}
            onPointerMove={(event) => event.stopPropagation()}
            onPointerDown={(event) => event.stopPropagation()}
            onClick={(event) => {
              event.stopPropagation();
              pick();
            }}
          >
            <rect x={x - CELL / 2} y={y - CELL / 2} width={CELL} height={CELL} rx={12} />
            <Marks layout={layout} marks={[{ square: lit, tone, label: card ? signs[card] : String(steps) }]} />
            {card === "charm" && (
              <cardLooks.charm.Icon x={x} y={y} size={48} fill={cardLooks.charm.paint} color="#fff" />
            )}
          </g>
        );
      })}
    </g>
  );
}
