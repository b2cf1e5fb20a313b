import type { Metadata } from "next";
import type { ReactElement } from "react";
import { Card } from "@/components/ui/card";
import { runtime } from "@/lib/server/platform/runtime";
import { RecoverByCode } from "./recover-by-code";
import { RecoverByMail } from "./recover-by-mail";

export const metadata: Metadata = { title: "Get back in" };

export default function RecoverPage(): ReactElement {
  return (
    <RecoverByCode>
      <Card title="No code?" className="mt-5 space-y-3">
        {runtime().settings.SMTP_URL && <RecoverByMail />}
        <p>Whoever runs this site can give you a new password.</p>
        <p>Played as a guest? Open the game's invite link again, and ask for your seat back.</p>
      </Card>
    </RecoverByCode>
  );
}
