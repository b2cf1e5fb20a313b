import { classesApi } from "@/lib/contracts/api/classes";
import { mapResult } from "@/lib/contracts/result";
import { WORKBOOK_TYPE } from "@/lib/files/text";
import { exportReportWorkbook } from "@/lib/server/classes/report";
import { downloadResponse, streamOf } from "@/lib/web/reply";
import { type RouteHandler, route } from "@/lib/web/route";

export const GET: RouteHandler = route(classesApi.exportReportWorkbook, async ({ viewer, params, query }) =>
  mapResult(await exportReportWorkbook(viewer, { lessonId: params.id }, query.language ?? "en"), (pieces) =>
    downloadResponse(streamOf(pieces), `lesson-${params.id.slice(0, 8)}.xlsx`, WORKBOOK_TYPE),
  ),
);
