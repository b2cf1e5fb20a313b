import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { RecordTiles } from "@/components/replays/record-tiles";
import { Card } from "@/components/ui/card";
import { useCirclePage } from "./circle-context";

export function Records(): ReactElement | null {
  const t = useTranslations("circles.records");
  const { records } = useCirclePage().circle;
  if (records.length === 0) return null;
  return (
    <Card title={t("title")}>
      <RecordTiles records={records} none={t("open")} />
    </Card>
  );
}
