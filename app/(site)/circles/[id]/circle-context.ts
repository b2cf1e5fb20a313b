import { createContext, use } from "react";
import type { Circle } from "@/lib/contracts/circles";

export type CircleState = {
  circle: Circle;
  circleId: string;
  viewerId: string;
  isOwner: boolean;
  /** Passes an action's answer on, once the page shows what it did. */
  show: <Answer>(answer: Promise<Answer>) => Promise<Answer>;
};

export const CircleContext = createContext<CircleState | null>(null);

export function useCirclePage(): CircleState {
  const state = use(CircleContext);
  if (!state) throw new Error("This belongs inside a Clubhouse");
  return state;
}
