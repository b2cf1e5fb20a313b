import { memo, type ReactElement, useMemo } from "react";
import type { Label } from "@/lib/engine/board";
import { cornerOf, type Layout } from "../geometry";
import { fitLabel, LABEL_BOX, LINE_HEIGHT, type Measure } from "./fit-label";
import { palette, tileColours } from "./palette";
import { tileOf } from "./squares";

// The device's own font has every script, and can be measured without waiting for it to load.
const FONT = { fontFamily: "system-ui, sans-serif", fontWeight: 600 } as const;
const MEASURED_AT = 100;

function measurer(): Measure {
  const context = document.createElement("canvas").getContext("2d");
  if (context) context.font = `${FONT.fontWeight} ${MEASURED_AT}px ${FONT.fontFamily}`;
  return (text) => (context ? context.measureText(text).width / MEASURED_AT : text.length);
}

const SquareLabel = memo(function SquareLabel(props: Label & { layout: Layout; measure: Measure }): ReactElement {
  const { layout, square, text, measure } = props;
  const { lines, fontSize } = fitLabel(text, measure);
  const { x, y } = cornerOf(layout, square);
  const [tile, isLast] = [tileOf(layout, square), square === layout.size];
  return (
    <g
      className={isLast ? undefined : `board-rim-${tile}`}
      fill={isLast ? palette.ink : undefined}
      stroke={isLast ? palette.gold : tileColours[tile]}
      strokeWidth={2 + fontSize / 4}
      fontSize={fontSize}
    >
      {lines.map((line, index) => (
        <text
          // biome-ignore lint/suspicious/noArrayIndexKey: a line has nothing else to tell it by
          key={index}
          x={x + LABEL_BOX.x + LABEL_BOX.width / 2}
          y={y + LABEL_BOX.y + LABEL_BOX.height / 2 + (index - (lines.length - 1) / 2) * fontSize * LINE_HEIGHT}
          dominantBaseline="central"
        >
          {line}
        </text>
      ))}
    </g>
  );
});

/** Under each number and over the jumps, with a rim in the square's colour. It measures text, so it needs a browser. */
export function SquareLabels({ layout, labels }: { layout: Layout; labels: readonly Label[] }): ReactElement {
  const measure = useMemo(measurer, []);
  return (
    <g className="board-numbers board-labels" fill={palette.ink} textAnchor="middle" {...FONT}>
      {labels
        .filter(({ square }) => square <= layout.size)
        .map((label) => (
          <SquareLabel key={label.square} {...label} layout={layout} measure={measure} />
        ))}
    </g>
  );
}
