import { useTranslations } from "next-intl";
import type { Outcome } from "./options";

/** "Ladder to 38" */
export function useOutcomeWords(): (outcome: Outcome) => string {
  const t = useTranslations("tactics");
  return ({ way, square, again }) => {
    const outcome = t(`outcome.${way}`, { square });
    return again ? t("andAgain", { outcome }) : outcome;
  };
}
