import { useFormatter } from "next-intl";

/** Never rounds a chance to certainty, which would be untrue a roll later. */
export function usePercent(): (chance: number) => string {
  const format = useFormatter();
  const percent = (chance: number): string => format.number(chance, { style: "percent" });
  return (chance) => {
    if (chance > 0 && chance < 0.005) return `<${percent(0.01)}`;
    if (chance >= 0.995 && chance < 1 - 1e-12) return `>${percent(0.99)}`;
    return percent(chance);
  };
}
