import { useTranslations } from "next-intl";
import type { Note } from "./standings";

export function useNoteWords(): (note: Note | null) => string | null {
  const t = useTranslations("game.players.note");
  const common = useTranslations("common");
  return (note) => {
    const count = note?.count ?? 0;
    return note && t(note.kind, { count, place: common("place", { place: count }) });
  };
}
