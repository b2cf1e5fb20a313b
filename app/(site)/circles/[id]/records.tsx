import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { RecordTiles } from "@/components/replays/record-tiles";
import { Panel } from "@/components/ui/panel";
import { useCirclePage } from "./circle-context";

export function Records(): ReactElement | null {
  const t = useTranslations("circles.records");
  const { records } = useCirclePage().circle;
  if (records.length === 0) return null;
  return (
    <Panel title={t("title")}>
      <RecordTiles records={records} none={t("open")} />
    </Panel>
  );
}
