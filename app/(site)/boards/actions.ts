"use server";

import { boardIdInput, saveBoardInput, shareBoardInput } from "@/lib/contracts/boards";
import { deleteBoard, saveBoard, shareBoard } from "@/lib/server/boards/edit";
import { action } from "@/lib/web/action";

export const saveBoardAction = action(saveBoardInput, saveBoard);
export const deleteBoardAction = action(boardIdInput, deleteBoard);
export const shareBoardAction = action(shareBoardInput, shareBoard);
