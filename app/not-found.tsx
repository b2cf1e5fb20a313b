import type { Metadata } from "next";
import type { ReactElement } from "react";
import { MissingPage } from "@/components/site/missing-page";
import { SiteFrame } from "@/components/site/site-frame";

export const metadata: Metadata = { title: "Not found" };

export default function NotFound(): ReactElement {
  return (
    <SiteFrame>
      <MissingPage />
    </SiteFrame>
  );
}
