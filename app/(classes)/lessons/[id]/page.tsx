import type { Metadata } from "next";
import { notFound, redirect } from "next/navigation";
import { getTranslations } from "next-intl/server";
import type { ReactElement } from "react";
import { readClass } from "@/lib/server/classes/classes";
import { readLesson } from "@/lib/server/classes/lessons";
import { requireViewer } from "@/lib/web/viewer";
import { Projector, type Rendered } from "./projector";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("classes.projector"))("title") };
}

/** With `?board` it leads on to the game that teams are playing. */
type Props = { params: Promise<{ id: string }>; searchParams: Promise<{ board?: string | string[] }> };

export default async function LessonPage({ params, searchParams }: Props): Promise<ReactElement> {
  const { id } = await params;
  const viewer = await requireViewer(`/lessons/${id}`);
  const lesson = await readLesson(viewer, { lessonId: id });
  if (!lesson.ok) notFound();
  const [first] = lesson.value.tables;
  if (first && (await searchParams).board !== undefined) redirect(`/games/${first.id}`);
  const found = await readClass(viewer, { classId: lesson.value.classId });
  if (!found.ok) notFound();
  const rendered: Rendered = { lesson: lesson.value, schoolClass: found.value };
  return <Projector key={id} renderedJson={JSON.stringify(rendered)} />;
}
