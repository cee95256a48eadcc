-- The pictures that a scenario's file may name as its backdrop. A few earlier ones stay, for undo.
create table scenario_scan (
    id          bigint generated always as identity primary key,
    scenario_id uuid not null references scenario on delete cascade,
    name        text not null,
    jpeg        bytea not null,
    unique (scenario_id, name)
);

-- A game's own copy, straightened and cut to its sheet. Opacity is in per cent.
create table backdrop (
    game_id uuid primary key references game on delete cascade,
    opacity integer not null check (opacity between 0 and 100),
    jpeg    bytea not null check (length(jpeg) <= 8000000)
);
