import type { Metadata } from "next";
import type { ReactElement } from "react";
import { MissingPage } from "@/components/site/missing-page";

export const metadata: Metadata = { title: "Not found" };

export default function NotFound(): ReactElement {
  return <MissingPage />;
}
