import postgres from "postgres";

const GAMES_A_PAIR = 50;
const MOVES_A_GAME = 50;

/**
 * Fills a database with `count` finished two-player games, as copies of the stored game `modelId`. Every pair of
 * players has fifty of them, spread through the tables, and the model's own players are one of the pairs. The first
 * of them takes a seat in other pairs too, until they have `own` games.
 */
export async function fillHistory(url: string, modelId: string, count: number, own = GAMES_A_PAIR): Promise<void> {
  const sql = postgres(url, { max: 1, onnotice: () => {} });
  const pairs = count / GAMES_A_PAIR;
  // Checking five million foreign keys would take longer than the rest of the benchmark.
  await sql`set session_replication_role = replica`;
  await sql`create temporary table pairs as
    select pair, seat, case when pair = 0 or (seat = 0 and pair < ${own / GAMES_A_PAIR}::int) then user_id else gen_random_uuid() end as user_id
    from generate_series(0, ${pairs}::int - 1) as pair, seats where game_id = ${modelId}`;
  await sql`create temporary table copies as
    select gen_random_uuid() as id, n % ${pairs}::int as pair, now() - n * interval '1 minute' as ended_at
    from generate_series(1, ${count}::int) as n`;
  await sql`insert into users (id, username, username_key, password_hash, display_name)
    select user_id, user_id, user_id, 'none', 'Player' from pairs where user_id not in (select id from users)`;
  await sql`insert into games select copy.*
    from copies join pairs on pairs.pair = copies.pair and seat = 0 join games on games.id = ${modelId},
    jsonb_populate_record(games, jsonb_build_object(
      'id', copies.id, 'host_id', pairs.user_id, 'ended_at', copies.ended_at)) as copy`;
  await sql`insert into seeds select id, seed from copies, seeds where game_id = ${modelId}`;
  await sql`insert into seats select copy.*
    from copies join pairs using (pair) join seats on game_id = ${modelId} and seats.seat = pairs.seat,
    jsonb_populate_record(seats, jsonb_build_object('game_id', copies.id, 'user_id', pairs.user_id)) as copy`;
  await sql`insert into members (game_id, user_id, ended_at, result, player_keys, board_key, words)
    select id, pairs.user_id, copies.ended_at, case seat when 0 then 'won' else 'lost' end, keys, board_key, words
    from copies join pairs using (pair)
    join (select pair, array_agg(user_id::text) as keys from pairs group by pair) as players using (pair),
    (select board_key, words from members where game_id = ${modelId} limit 1) as model`;
  await sql`insert into stories select id, story from copies, stories where game_id = ${modelId}`;
  await sql`insert into moves (game_id, seq, seat, dice, from_square, to_square, auto, round, events, at)
    select id, seq, seat, dice, from_square, to_square, auto, round, events, at
    from (select id from copies order by id) as copy, lateral (
      select * from moves where game_id = ${modelId} and seq <= ${MOVES_A_GAME} offset 0) as model`;
  await sql`vacuum analyze`;
  await sql`checkpoint`;
  await sql.end();
}
