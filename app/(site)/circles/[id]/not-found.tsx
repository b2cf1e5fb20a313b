import type { ReactElement } from "react";
import { MissingCircle } from "../missing-circle";

export default function NotFound(): ReactElement {
  return <MissingCircle what="circle" />;
}
