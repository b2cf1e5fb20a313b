import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { CELL, type Layout } from "../geometry";
import { palette } from "./palette";

export function StartSign({ layout: { start, columns } }: { layout: Layout }): ReactElement {
  const t = useTranslations("board");
  const appName = useTranslations("common")("appName");
  const middle = start.y + start.height / 2;
  return (
    <g className="board-sign" fill={palette.gold}>
      <path d={`M50 ${middle - 22}l20 21h-12v21h-16v-21h-12z`} stroke={palette.gold} strokeWidth={4} />
      {columns > 2 && (
        <text x={start.x + start.width - 22} y={middle + 10} fontSize={29} textAnchor="end">
          {t("start")}
        </text>
      )}
      {columns >= 9 && (
        <text
          x={columns * CELL - 16}
          y={middle + 13}
          fontSize={Math.min(40, (columns * CELL - start.width - 40) / (appName.length * 0.52))}
          textAnchor="end"
          fill={palette.paper}
        >
          {appName}
        </text>
      )}
    </g>
  );
}
