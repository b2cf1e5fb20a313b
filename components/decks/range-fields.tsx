import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { Select } from "@/components/ui/select";
import { type Arithmetic, isByTimes, makeArithmeticId } from "@/lib/decks/arithmetic";

const TABLES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 15, 20];
const NUMBERS = [0, 1, 2, 5, 10, 20, 50, 100, 200, 500, 1000];

type Props = { arithmetic: Arithmetic; onChange: (id: string) => void };

/** The range of a built-in deck. Moving one end past the other takes it along. */
export function RangeFields({ arithmetic, onChange }: Props): ReactElement {
  const t = useTranslations("decks.range");
  const { operation, min, max } = arithmetic;
  const steps = [...new Set([...(isByTimes(operation) ? TABLES : NUMBERS), min, max])].sort((a, b) => a - b);

  function move(end: "min" | "max", to: number): void {
    const range = end === "min" ? { min: to, max: Math.max(max, to) } : { min: Math.min(min, to), max: to };
    onChange(makeArithmeticId({ operation, ...range }));
  }

  return (
    <div className="grid grid-cols-2 items-end gap-3">
      {(["min", "max"] as const).map((end) => (
        <Select
          key={end}
          label={isByTimes(operation) ? t(`tables.${end}`) : t(`numbers.${end}`)}
          value={arithmetic[end]}
          onChange={(event) => move(end, Number(event.target.value))}
        >
          {steps.map((step) => (
            <option key={step}>{step}</option>
          ))}
        </Select>
      ))}
    </div>
  );
}
