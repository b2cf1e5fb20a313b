import type { Metadata } from "next";
import { notFound } from "next/navigation";
import { getTranslations } from "next-intl/server";
import type { ReactElement } from "react";
import { readSlips } from "@/lib/server/classes/home-codes";
import { requireViewer } from "@/lib/web/viewer";
import { Slips } from "./slips";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("classes.slips"))("title") };
}

type Props = { params: Promise<{ id: string }>; searchParams: Promise<{ pupil?: string | string[] }> };

export default async function SlipsPage({ params, searchParams }: Props): Promise<ReactElement> {
  const [{ id }, { pupil }] = await Promise.all([params, searchParams]);
  const found = await readSlips(await requireViewer(`/classes/${id}/slips`), { classId: id });
  if (!found.ok) notFound();
  const { className, slips } = found.value;
  return <Slips classId={id} className={className} slips={slips.filter((slip) => !pupil || slip.id === pupil)} />;
}
