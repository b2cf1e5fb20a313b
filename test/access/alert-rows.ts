import { game } from "./game-rows";
import { hostOnly, type Matrix, nobody, type Row, signedIn } from "./outcomes";

const ofCircle: Row = [
  hostOnly,
  ({ circle: { circleId } }) => ({ params: { id: circleId }, input: { circleId, url: null } }),
];

export const alertRows: Matrix = {
  "/circles setWebhookAction": ofCircle,
  "/circles testWebhookAction": ofCircle,
  "/settings/notifications setChatAlertsAction": [signedIn, () => ({ input: { on: false } })],
  "GET /api/v1/circles/[id]/webhook": ofCircle,
  "PUT /api/v1/circles/[id]/webhook": ofCircle,
  "POST /api/v1/circles/[id]/webhook/test": ofCircle,
  "GET /api/v1/games/[id]/reach": game.readAsMember,
  "POST /api/v1/push/rolls": [nobody, () => ({ input: { gameId: "any", seat: 0, n: 0, ticket: "0".repeat(64) } })],
};
