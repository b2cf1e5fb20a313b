import type { Areas } from "./areas";

declare module "next-intl" {
  interface AppConfig {
    Messages: Areas;
  }
}
