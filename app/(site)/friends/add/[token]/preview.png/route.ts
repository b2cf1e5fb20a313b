import { emptyBoardPreview, previewResponse } from "@/app/link-preview";
import { mapResult } from "@/lib/contracts/result";
import { presetBoards } from "@/lib/engine/presets";
import { previewFriend } from "@/lib/server/friends/friend-link";

export async function GET(request: Request, { params }: { params: Promise<{ token: string }> }): Promise<Response> {
  const owner = previewFriend(null, await params);
  return previewResponse(
    request,
    owner.then((found) => mapResult(found, ({ token }) => emptyBoardPreview(presetBoards.classic, token))),
  );
}
