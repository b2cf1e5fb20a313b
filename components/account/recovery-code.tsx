import type { ReactElement } from "react";
import { SecretBox } from "./secret-box";

export function RecoveryCode({ username, code }: { username: string; code: string }): ReactElement {
  const text = `Snakes and Ladders\nUsername: ${username}\nRecovery code: ${code}\nUse it at ${location.origin}/recover\n`;
  return (
    <SecretBox label="Your new recovery code" secret={code} file={{ name: "snakes-and-ladders-recovery.txt", text }}>
      Write it down or save it now: it won't be shown again. It works once, for anyone who has it.
    </SecretBox>
  );
}
