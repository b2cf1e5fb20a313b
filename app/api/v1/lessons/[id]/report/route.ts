import { classesApi } from "@/lib/contracts/api/classes";
import { mapResult } from "@/lib/contracts/result";
import { readReport } from "@/lib/server/classes/report";
import { route } from "@/lib/web/route";

export const GET = route(classesApi.readReport, async ({ viewer, params, query }) =>
  mapResult(await readReport(viewer, { lessonId: params.id, pupilId: query.pupil }), (report) => ({ report })),
);
