import { classesApi } from "@/lib/contracts/api/classes";
import { mapResult } from "@/lib/contracts/result";
import { exportReport } from "@/lib/server/classes/report";
import { downloadResponse, streamOf } from "@/lib/web/reply";
import { route } from "@/lib/web/route";

export const GET = route(classesApi.exportReport, async ({ viewer, params, query }) =>
  mapResult(await exportReport(viewer, { lessonId: params.id }, query.language ?? "en"), (pieces) =>
    downloadResponse(streamOf(pieces), `lesson-${params.id.slice(0, 8)}.csv`, "text/csv; charset=utf-8"),
  ),
);
