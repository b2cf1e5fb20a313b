import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { encode } from "uqr";

/** Always black on white, which is what cameras read best. */
export function QrCode({ text, className }: { text: string; className: string }): ReactElement {
  const t = useTranslations("common.sharing");
  const { size, data } = encode(text, { border: 3, ecc: "M" });
  const path = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  return (
    <svg
      role="img"
      aria-label={t("qrCode")}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      className={`rounded-control bg-white ${className}`}
    >
      <path d={path} fill="black" />
    </svg>
  );
}
