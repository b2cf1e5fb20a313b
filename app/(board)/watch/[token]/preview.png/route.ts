import { findPreview, previewResponse } from "@/app/link-preview";

export async function GET(request: Request, { params }: { params: Promise<{ token: string }> }): Promise<Response> {
  return previewResponse(request, findPreview((await params).token, "watch"));
}
