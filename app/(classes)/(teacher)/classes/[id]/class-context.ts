import { createContext, use } from "react";
import type { SchoolClass } from "@/lib/contracts/classes";
import type { Result } from "@/lib/contracts/result";

export type ClassState = {
  schoolClass: SchoolClass;
  classId: string;
  /** Passes an action's answer on, once the page shows what it did. */
  show: <Value>(answer: Promise<Result<Value>>) => Promise<Result<Value>>;
};

export const ClassContext = createContext<ClassState | null>(null);

export function useClassroom(): ClassState {
  const state = use(ClassContext);
  if (!state) throw new Error("useClassroom is for components inside <Classroom>");
  return state;
}
