"use server";

import { boardIdInput, saveBoardInput, shareBoardInput } from "@/lib/contracts/boards";
import { deckIdInput } from "@/lib/contracts/decks";
import { fileInput } from "@/lib/contracts/files";
import { deleteBoard, saveBoard, shareBoard } from "@/lib/server/boards/edit";
import { readOwnDeck } from "@/lib/server/decks/find";
import { openFile } from "@/lib/server/files/open-file";
import { action } from "@/lib/web/action";
import { once } from "@/lib/web/once";

export const saveBoardAction = once(action(saveBoardInput, saveBoard));
export const deleteBoardAction = action(boardIdInput, deleteBoard);
export const shareBoardAction = action(shareBoardInput, shareBoard);
export const openFileAction = action(fileInput, openFile);
export const readDeckAction = action(deckIdInput, (viewer, { id }) => readOwnDeck(viewer, id));
