import { finishTrip } from "@/lib/web/provider";

export const GET = finishTrip;
