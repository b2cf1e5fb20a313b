"use server";

import { cookies } from "next/headers";
import { z } from "zod";
import { DAY } from "@/lib/contracts/limits";
import { ok } from "@/lib/contracts/result";
import { LANGUAGE_COOKIE, languageCodes } from "@/lib/i18n/languages";
import { openAction } from "@/lib/web/action";

/** Setting a cookie makes Next draw the open page again, so it changes language and keeps what was typed. */
export const chooseLanguageAction = openAction(
  z.object({ language: z.enum(languageCodes) }),
  async (_, { language }) => {
    (await cookies()).set(LANGUAGE_COOKIE, language, { maxAge: 400 * DAY, sameSite: "lax", httpOnly: true });
    return ok(null);
  },
);
