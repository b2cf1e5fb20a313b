import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import type { ReactElement } from "react";
import { MissingPage } from "@/components/site/missing-page";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("site.missing"))("title") };
}

export default function NotFound(): ReactElement {
  return <MissingPage />;
}
