import { useTranslations } from "next-intl";
import { type ReactElement, useMemo } from "react";
import { Disclosure } from "@/components/ui/disclosure";
import { Notice } from "@/components/ui/notice";
import { diceReceipt } from "@/lib/client/dice-entropy";
import type { GameFile } from "@/lib/contracts/game-file";
import { diceFinding } from "./dice-finding";

export function DiceCheck({ game }: { game: GameFile }): ReactElement {
  const t = useTranslations("replay.dice");
  const { tone, headline, detail, values } = useMemo(() => diceFinding(game, diceReceipt(game.id)), [game]);
  const { commitment, seed, entropy } = game.fairness;
  const numbers = {
    [t("commitment")]: commitment,
    [t("seed")]: seed ?? t("hidden"),
    [t("entropy")]: entropy.map((share) => share || "–").join(", "),
  };
  return (
    <div className="space-y-3">
      <Notice tone={tone}>
        <p className="font-display text-lg">{t(`headline.${headline}`, values)}</p>
        <p className="font-medium">{t(`detail.${detail}`, values)}</p>
      </Notice>
      <h3 className="text-lg">{t("how")}</h3>
      <p>{t("howText")}</p>
      <h3 className="text-lg">{t("limit")}</h3>
      <p>{t("limitText")}</p>
      <Disclosure title={t("numbers")}>
        <dl className="space-y-1">
          {Object.entries(numbers).map(([name, value]) => (
            <div key={name}>
              <dt className="font-bold">{name}</dt>
              <dd translate="no" className="break-all font-mono text-muted text-sm">
                {value}
              </dd>
            </div>
          ))}
        </dl>
      </Disclosure>
    </div>
  );
}
