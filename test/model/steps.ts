import { db } from "@/db/client";
import type { Game } from "@/lib/contracts/game";
import { DAY, HOUR, MINUTE } from "@/lib/contracts/limits";
import { ok, type Result } from "@/lib/contracts/result";
import { openSession } from "@/lib/server/accounts/sessions";
import { postMessage } from "@/lib/server/chat/messages";
import { createCircle } from "@/lib/server/circles/create";
import { playTogether } from "@/lib/server/circles/games";
import { addChild, changeMember, joinCircle, removeFromCircle } from "@/lib/server/circles/members";
import { startSeason } from "@/lib/server/circles/seasons";
import { deleteCircle } from "@/lib/server/circles/settings";
import { loadCircleRow } from "@/lib/server/circles/stored-circle";
import { changeClass, createClass, deleteClass, freeNames, removePupil } from "@/lib/server/classes/classes";
import { finishLesson, pauseLesson } from "@/lib/server/classes/lessons";
import { startLesson } from "@/lib/server/classes/start-lesson";
import { playAgain } from "@/lib/server/classes/tables";
import { takeNamesOnNewTablet } from "@/lib/server/classes/tablets";
import { createGame } from "@/lib/server/games/create";
import { joinGame } from "@/lib/server/games/invitations";
import { joinByLink } from "@/lib/server/games/invite-link";
import { cancelGame, removePlayer, resignGame } from "@/lib/server/games/leaving";
import { readLinks } from "@/lib/server/games/links";
import { rollSeat } from "@/lib/server/games/rolls";
import { startGame } from "@/lib/server/games/start";
import { codeFor } from "@/lib/server/groups/join-codes";
import type { StoredGroup } from "@/lib/server/groups/stored-group";
import { setSuspended } from "@/lib/server/owner/people";
import { blockPerson } from "@/lib/server/top/blocks";
import { removeUser } from "@/lib/server/top/deletion";
import { handOverPlace } from "@/lib/server/top/merging";
import { playOn } from "@/lib/server/top/play-on";
import { newVisitor } from "@/test/accounts";
import { advanceClock } from "@/test/database";
import { makeGuest, makeUser, must } from "@/test/people";
import { NothingToDo, type World } from "./world";

/** It picks what to act on, and calls a use case as somebody could. It may be refused, but must not throw. */
type Step = {
  weight: number;
  /** It takes several commits, so cutting it off is worth a try. */
  long?: true;
  take: (world: World) => Promise<Result<unknown>>;
};

/** A game on it takes two or three turns. */
const board = { size: 8, jumps: [] };

function only(condition: boolean) {
  if (!condition) throw new NothingToDo();
}

function pickGame(world: World, which: (game: Game) => unknown) {
  const game = world.pick(world.games.filter(which));
  world.picked.push(`in ${game.origin.kind} game ${world.games.indexOf(game) + 1}`);
  return { game, gameId: game.id };
}

function pickMember(world: World, groups: StoredGroup[], which = (_: StoredGroup["members"][number]) => true) {
  const { group, members } = world.pick(groups);
  const member = world.pick(members.filter(which));
  world.picked.push(`${member.name} of ${group.name}`);
  return { group, members, member, circleId: group.id, classId: group.id, memberId: member.id, pupilId: member.id };
}

function pickUser(world: World, which = (_: World["users"][number]) => true) {
  const user = world.pick(world.users.filter((one) => one.id !== world.owner.id && which(one)));
  world.picked.push(user.displayName);
  return user.id;
}

function pickLesson(world: World) {
  const lesson = world.pick(world.lessons.filter(({ endedAt }) => !endedAt));
  const teacher = world.as(world.classes.find(({ group }) => group.id === lesson.groupId)?.group.ownerId);
  return { lesson, lessonId: lesson.id, teacher };
}

const anyone = (world: World) => world.as(world.pick(world.people).id);
const anyAccount = (world: World) => world.as(world.pick(world.people.filter(({ username }) => username)).id);
const playerOf = (world: World, game: Game) => world.as(world.pick(game.seats).userId);
const isPlaying = ({ status }: Game) => status === "playing";
const isFinished = ({ status }: Game) => status === "finished";

const ofPeople: Record<string, Step> = {
  arrive: {
    weight: 30,
    async take(world) {
      only(world.people.length < 5);
      for (let count = world.people.length; count < 6; count++) {
        const name = world.newName("Person");
        world.named.push({ name });
        await (world.random(3) ? makeUser(name) : makeGuest(name));
      }
      return ok(null);
    },
  },
  block: {
    weight: 2,
    long: true,
    take(world) {
      const { game } = pickGame(world, ({ lesson }) => !lesson);
      const viewer = playerOf(world, game);
      const userId = pickUser(world, ({ id }) => id !== viewer.id && game.seats.some((seat) => seat.userId === id));
      return blockPerson(viewer, { userId });
    },
  },
  suspend: { weight: 3, long: true, take: (world) => setSuspended(world.owner, { userId: pickUser(world), on: true }) },
  reinstate: {
    weight: 3,
    async take(world) {
      const userId = pickUser(world, ({ id, username }) => world.suspended.has(id) && username !== null);
      await must(setSuspended(world.owner, { userId, on: false }));
      return ok(await openSession(db(), userId, newVisitor()));
    },
  },
  "delete an account": {
    weight: 2,
    long: true,
    take: async (world) => ok(await removeUser(pickUser(world), { keepName: false })),
  },
  "pass time": {
    weight: 3,
    async take(world) {
      const seconds = world.pick([MINUTE, MINUTE, 3 * MINUTE, HOUR, 8 * DAY]);
      world.picked.push(`${seconds} s`);
      return ok(await advanceClock(seconds));
    },
  },
};

const ofGames: Record<string, Step> = {
  "start a game": {
    weight: 6,
    async take(world) {
      const host = anyone(world);
      const created = await createGame(host, {
        board,
        rules: { finish: "overshoot", ending: world.pick(["first", "first", "places", "everyone"]) },
        turnLimit: world.pick([null, null, 60]),
        bots: world.pick([0, 0, 2]),
        localPlayers: world.pick([[], [], ["Kit"]]),
      });
      if (!created.ok) return created;
      const gameId = created.value.game.id;
      const token = String((await must(readLinks(host, { gameId }))).invite);
      for (const other of world.people) if (world.random(2)) await joinByLink(other, { token });
      return startGame(host, { gameId });
    },
  },
  roll: {
    weight: 22,
    async take(world) {
      let { game, gameId } = pickGame(world, ({ toMove }) => toMove.length > 0);
      for (let left = 1 + world.random(12); left > 0 && game.toMove.length > 0; left--) {
        const { seat, userId, rolls: n } = game.seats[world.pick(game.toMove)];
        const viewer = world.viewers.find(({ id }) => id === userId);
        if (!viewer) break;
        // Whoever is shown a Roll button can use it.
        ({ game } = await must(rollSeat(viewer, { gameId, seat, n })));
      }
      return ok(null);
    },
  },
  chat: {
    weight: 10,
    take(world) {
      const { game, gameId } = pickGame(world, ({ status, chat }) => status === "playing" && chat.on);
      const { id, kind, userId, name } = world.pick(game.seats.filter(({ kind }) => kind !== "local" || game.lesson));
      return postMessage(world.as(userId), { gameId, playerId: kind === "local" ? id : null, text: `This is ${name}` });
    },
  },
  resign: {
    weight: 2,
    take(world) {
      const { game, gameId } = pickGame(world, isPlaying);
      return resignGame(playerOf(world, game), { gameId });
    },
  },
  "remove a player": {
    weight: 2,
    take(world) {
      const { game, gameId } = pickGame(world, isPlaying);
      return removePlayer(world.as(game.host?.userId), { gameId, seatId: world.pick(game.seats).id });
    },
  },
  "call off": {
    weight: 2,
    take(world) {
      const { game, gameId } = pickGame(world, isPlaying);
      return cancelGame(world.as(game.host?.userId), { gameId });
    },
  },
  rematch: {
    weight: 5,
    async take(world) {
      const { game, gameId } = pickGame(world, isFinished);
      if (game.lesson) return playAgain(playerOf(world, game), { gameId });
      const next = await playOn(playerOf(world, game), { gameId });
      if (next.ok && next.value.game.status === "lobby")
        for (const person of world.people) if (world.random(5)) await joinGame(person, { gameId: next.value.game.id });
      return next;
    },
  },
};

const ofCircles: Record<string, Step> = {
  "found a circle": {
    weight: 8,
    long: true,
    take(world) {
      only(world.circles.length < 2);
      const { game, gameId } = pickGame(world, (one) => isFinished(one) && !one.groupId);
      return createCircle(playerOf(world, game), { name: world.newName("Circle"), gameId });
    },
  },
  "join a circle": {
    weight: 4,
    async take(world) {
      const [{ group }, viewer] = [world.pick(world.circles), anyone(world)];
      return joinCircle(viewer, { token: String((await loadCircleRow(db(), group.id))?.inviteToken) });
    },
  },
  "add a child": {
    weight: 2,
    take(world) {
      const [{ circleId, member }, name] = [pickMember(world, world.circles), world.newName("Child")];
      world.named.push({ name, groupId: circleId });
      return addChild(world.as(member.userId), { circleId, name });
    },
  },
  "play together": {
    weight: 5,
    take(world) {
      const { circleId, member } = pickMember(world, world.circles);
      return playTogether(world.as(member.userId), { circleId });
    },
  },
  "start a season": {
    weight: 4,
    take(world) {
      const { circleId, member } = pickMember(world, world.circles);
      return startSeason(world.as(member.userId), { circleId, games: 3, cadence: world.pick(["weekly", "in-a-row"]) });
    },
  },
  "sit out": {
    weight: 2,
    take(world) {
      const { circleId, memberId, member } = pickMember(world, world.circles);
      return changeMember(world.as(member.userId), { circleId, memberId, sitsOut: !member.sitsOut });
    },
  },
  "leave a circle": {
    weight: 2,
    long: true,
    take(world) {
      const { circleId, memberId, member } = pickMember(world, world.circles);
      return removeFromCircle(world.as(member.userId), { circleId, memberId });
    },
  },
  "remove a member": {
    weight: 2,
    long: true,
    take(world) {
      const { circleId, memberId, group } = pickMember(world, world.circles);
      return removeFromCircle(world.as(group.ownerId), { circleId, memberId });
    },
  },
  "hand a guest's place over": {
    weight: 2,
    long: true,
    take(world) {
      const { circleId, member, group, members } = pickMember(
        world,
        world.circles,
        (one) => !one.named && !one.username,
      );
      const heir = world.pick(
        members.filter(({ named, userId }) => !named && ![member.userId, group.ownerId].includes(userId)),
      );
      // A merged guest was not removed: their words and points are now the heir's.
      world.afterwards = () => {
        if (world.circles.some(({ members }) => members.some(({ id }) => id === member.id))) return;
        world.named = world.named.filter(({ name }) => name !== member.name);
        for (const score of [...world.earned.values()].flatMap(({ scores }) => scores))
          if (score.memberId === member.id) score.memberId = heir.id;
      };
      return handOverPlace(world.as(group.ownerId), { circleId, memberId: member.id, to: heir.id });
    },
  },
  "delete a circle": {
    weight: 0.5,
    long: true,
    take(world) {
      const { circleId, group } = pickMember(world, world.circles);
      return deleteCircle(world.as(group.ownerId), { circleId });
    },
  },
};

const ofClasses: Record<string, Step> = {
  "make a class": {
    weight: 6,
    async take(world) {
      only(!world.classes.some(({ group, members }) => members.length > 2 && !world.suspended.has(group.ownerId)));
      const [teacher, names] = [anyAccount(world), Array.from({ length: 6 }, () => world.newName("Pupil"))];
      const made = await createClass(teacher, { name: world.newName("Class"), names });
      if (!made.ok) return made;
      world.named.push(...names.map((name) => ({ name, groupId: made.value.id, isPupil: true })));
      return changeClass(teacher, { classId: made.value.id, chatOn: true });
    },
  },
  "tap a name": {
    weight: 7,
    long: true,
    async take(world) {
      const { group, members, pupilId } = pickMember(world, world.classes, ({ userId }) => !userId);
      const neighbour = members.find(({ id, userId }) => !userId && id !== pupilId);
      const pupilIds = neighbour && world.random(2) ? [pupilId, neighbour.id] : [pupilId];
      if (!group.isOpen) await changeClass(world.as(group.ownerId), { classId: group.id, locked: false });
      return takeNamesOnNewTablet(newVisitor(), { code: await codeFor({ groupId: group.id }), pupilIds });
    },
  },
  "start a lesson": {
    weight: 5,
    take(world) {
      const { classId, group } = pickMember(world, world.classes, ({ userId }) => userId !== null);
      only(!world.lessons.some(({ groupId, endedAt }) => groupId === classId && !endedAt));
      const settings = { board: { size: 20, jumps: [] }, rules: { finish: "overshoot" }, tableSize: 2 } as const;
      return startLesson(world.as(group.ownerId), { classId, ...settings, turnLimit: world.pick([null, 60]) });
    },
  },
  "pause or resume": {
    weight: 4,
    long: true,
    take(world) {
      const { teacher, lesson, lessonId } = pickLesson(world);
      return pauseLesson(teacher, { lessonId, paused: !lesson.pausedAt });
    },
  },
  "finish a lesson": {
    weight: 1,
    long: true,
    take(world) {
      const { teacher, lessonId } = pickLesson(world);
      return finishLesson(teacher, { lessonId });
    },
  },
  "free a name": {
    weight: 3,
    long: true,
    take(world) {
      const { classId, pupilId, group } = pickMember(world, world.classes, ({ userId }) => userId !== null);
      return freeNames(world.as(group.ownerId), { classId, pupilId: world.random(4) ? pupilId : undefined });
    },
  },
  "remove a pupil": {
    weight: 2,
    long: true,
    take(world) {
      const { classId, pupilId, group } = pickMember(world, world.classes, ({ userId }) => userId !== null);
      return removePupil(world.as(group.ownerId), { classId, pupilId });
    },
  },
  "delete a class": {
    weight: 0.5,
    long: true,
    take(world) {
      const { classId, group } = pickMember(world, world.classes);
      return deleteClass(world.as(group.ownerId), { classId });
    },
  },
};

/** Every run begins with these, so that even a short one has circles and lessons to act on. */
export const opening = [
  ...["arrive", "start a game", "roll", "roll", "found a circle", "join a circle", "start a season"],
  ...["make a class", "tap a name", "tap a name", "start a lesson"],
];

export const steps = { ...ofPeople, ...ofGames, ...ofCircles, ...ofClasses };
