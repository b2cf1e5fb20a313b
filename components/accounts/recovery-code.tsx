import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { SecretBox } from "./secret-box";

export function RecoveryCode({ username, code }: { username: string; code: string }): ReactElement {
  const t = useTranslations("auth.code");
  // The code has a line to itself, so that it is easy to copy.
  const text = `${t("file", { username, address: `${location.origin}/recover` })}\n\n${code}\n`;
  return (
    <SecretBox label={t("label")} secret={code} file={{ name: "snakes-and-ladders-recovery.txt", text }}>
      {t("keep")}
    </SecretBox>
  );
}
