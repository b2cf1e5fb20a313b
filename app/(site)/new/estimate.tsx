import dynamic from "next/dynamic";
import type { ReactElement } from "react";
import { inputOf, type Settings } from "./settings";

const LengthEstimate = dynamic(
  () => import("@/components/odds/length-estimate").then((module) => module.LengthEstimate),
  { ssr: false },
);

export function Estimate({ settings, players }: { settings: Settings; players: number }): ReactElement {
  const { board, rules } = inputOf(settings, players);
  return (
    <div className="min-h-6">
      <LengthEstimate
        board={board}
        rules={rules}
        players={players}
        accuracy={settings.accuracy}
        live={settings.pace === "together"}
      />
    </div>
  );
}
