import type { ReactElement } from "react";
import { MissingCircle } from "@/app/(site)/circles/missing-circle";

export default function NotFound(): ReactElement {
  return <MissingCircle what="link" />;
}
