import type { Metadata } from "next";
import { headers } from "next/headers";
import { notFound } from "next/navigation";
import { getTranslations } from "next-intl/server";
import type { ReactElement } from "react";
import { boardChoices } from "@/lib/server/boards/find";
import { readClass } from "@/lib/server/classes/classes";
import { noteKnownCode } from "@/lib/server/limits/code-guesses";
import { currentLanguage } from "@/lib/web/request-language";
import { requireViewer } from "@/lib/web/viewer";
import { addressOf } from "@/lib/web/visitor";
import { Classroom } from "./classroom";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("classes"))("title") };
}

export default async function ClassPage({ params }: { params: Promise<{ id: string }> }): Promise<ReactElement> {
  const { id } = await params;
  const viewer = await requireViewer(`/classes/${id}`);
  const found = await readClass(viewer, { classId: id });
  if (!found.ok) notFound();
  await noteKnownCode({ code: found.value.code, address: addressOf(await headers()) });
  return <Classroom key={id} rendered={found.value} boards={await boardChoices(viewer, await currentLanguage())} />;
}
