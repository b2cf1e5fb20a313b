import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { Notice } from "@/components/ui/notice";
import { ShareButton } from "@/components/ui/share-button";
import { Switch } from "@/components/ui/switch";
import { useAction } from "@/components/ui/use-action";
import { useFollowing } from "@/components/ui/use-following";
import type { Result } from "@/lib/contracts/result";

type Props = {
  library: "boards" | "decks";
  shareToken: string | null;
  share: (shared: boolean) => Promise<Result<{ shareToken: string | null }>>;
};

/** A saved board or deck is private until its owner turns its link on. */
export function ShareOwn({ library, shareToken, share }: Props): ReactElement {
  const t = useTranslations("editing.share");
  const router = useRouter();
  const [linkToken, setLinkToken] = useFollowing(shareToken);
  const { run, error } = useAction();

  function turn(on: boolean): void {
    run(
      () => share(on),
      (link) => {
        setLinkToken(link.shareToken);
        router.refresh();
      },
    );
  }

  return (
    <ShareButton path={linkToken && `/${library}/${linkToken}`} title={t(`title.${library}`)} size="small">
      <Switch
        label={t("anyone")}
        hint={linkToken ? t("ends") : t(`hint.${library}`)}
        checked={linkToken !== null}
        onChange={(event) => turn(event.target.checked)}
      />
      <Notice tone="error">{error}</Notice>
    </ShareButton>
  );
}
