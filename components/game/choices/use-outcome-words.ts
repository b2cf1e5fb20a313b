import { useTranslations } from "next-intl";
import type { Landing } from "./options";

/** "Ladder to 38" */
export function useOutcomeWords(): (outcome: Landing) => string {
  const t = useTranslations("tactics");
  return ({ way, square, again }) => {
    const outcome = t(`outcome.${way}`, { square });
    return again ? t("andAgain", { outcome }) : outcome;
  };
}
