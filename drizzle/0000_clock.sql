-- Every deadline and expiry reads this clock, so that servers agree and a test can move time by redefining it.
CREATE FUNCTION app_now() RETURNS timestamptz LANGUAGE sql STABLE AS $$ SELECT date_trunc('milliseconds', now()) $$;
