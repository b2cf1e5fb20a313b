import { emptyBoardPreview, previewResponse } from "@/app/link-preview";
import { mapResult } from "@/lib/contracts/result";
import { previewCircle } from "@/lib/server/circles/members";

export async function GET(request: Request, { params }: { params: Promise<{ token: string }> }): Promise<Response> {
  const finding = previewCircle(null, await params).then((circle) =>
    mapResult(circle, ({ board, members }) => emptyBoardPreview(board, members[0]?.token)),
  );
  return previewResponse(request, finding);
}
