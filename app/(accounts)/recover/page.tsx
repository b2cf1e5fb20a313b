import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import type { ReactElement } from "react";
import { runtime } from "@/lib/server/platform/runtime";
import { WaysBackIn } from "./ways-back-in";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("auth.recover"))("title") };
}

export default function RecoverPage(): ReactElement {
  return <WaysBackIn sendsMail={runtime().settings.SMTP_URL !== undefined} />;
}
