import { Diff, ShieldCheck } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import type { Seat } from "@/lib/contracts/game";
import { cardsLeft } from "@/lib/engine/cards";
import type { Rules } from "@/lib/engine/rules";

export const cardLooks = {
  nudge: { Icon: Diff, paint: "#1f66dd" },
  charm: { Icon: ShieldCheck, paint: "#8438c9" },
} as const;

/** A seat's cards, as a small fan. A spent one leaves its outline. */
export function HeldCards({ rules, seat }: { rules: Rules; seat: Seat }): ReactElement {
  const t = useTranslations("tactics");
  const left = cardsLeft(rules, seat);
  const cards = [
    ...Array.from({ length: rules.nudges }, (_, n) => ({ ...cardLooks.nudge, id: `n${n}`, held: n < left.nudges })),
    ...Array.from({ length: rules.charms }, (_, n) => ({ ...cardLooks.charm, id: `c${n}`, held: n < left.charms })),
  ];
  return (
    <span
      role="img"
      aria-label={t("hand", left)}
      title={t("hand", left)}
      className="me-[0.4em] inline-flex max-w-full gap-px align-middle"
    >
      {cards.map(({ id, Icon, paint, held }) => (
        <Icon
          key={id}
          strokeWidth={3}
          className={`h-[1.25em] w-[1em] min-w-0 rounded-[0.2em] p-px ${held ? "text-white" : "border border-edge border-dashed text-transparent"}`}
          style={held ? { background: paint } : undefined}
        />
      ))}
    </span>
  );
}
