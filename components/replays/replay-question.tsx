import { useQuery } from "@tanstack/react-query";
import { usePathname } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { Name, tags } from "@/components/i18n/tags";
import { answersQuery } from "@/lib/client/answers-query";
import type { Move } from "@/lib/contracts/game";

/** The question of the move on screen. A player also sees their own answers, which a public replay never holds. */
export function ReplayQuestion({ gameId, move }: { gameId: string; move: Move | undefined }): ReactElement {
  const t = useTranslations("questions");
  const { data } = useQuery({ ...answersQuery(gameId, 0), enabled: usePathname().startsWith("/games/") });
  const own = data?.find(({ seq }) => seq === move?.seq);
  return (
    <p data-testid="question" className="line-clamp-2 h-9 text-sm leading-4.5">
      <strong>
        <Name>{move?.prompt}</Name>
      </strong>
      {own?.answers[0] && <span className="ms-2">{t.rich("answerIs", { answer: own.answers[0], ...tags })}</span>}
      {own?.given && !own.right && (
        <span className="ms-2 text-muted">{t.rich("youSaid", { given: own.given, ...tags })}</span>
      )}
    </p>
  );
}
