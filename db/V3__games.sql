create table game (
    id         uuid primary key,
    title      text not null,
    referee_id uuid not null references account,
    scenario   jsonb not null,
    -- Changes whenever the scenario does, so that a server can tell without reading it whether its copy still holds.
    edition    uuid not null default gen_random_uuid(),
    seed       text not null,
    phase      text not null check (phase in ('PREPARING', 'OPEN', 'REVIEW', 'ENDED')),
    turn       integer not null,
    last_turn  integer not null,
    revision   integer not null,
    -- How many turns beyond its own the game has been run, in review.
    ahead      integer not null default 0,
    -- A turn's number, once for each time that it was taken back with new dice.
    rethrown   integer[] not null default '{}',
    created_at timestamptz not null
);
create index game_by_referee on game (referee_id);

-- A game's own copy, straightened and cut to its sheet. Opacity is in per cent.
create table backdrop (
    game_id uuid primary key references game on delete cascade,
    opacity integer not null check (opacity between 0 and 100),
    jpeg    bytea not null check (length(jpeg) <= 8000000)
);

create table seat (
    id        uuid primary key,
    game_id   uuid not null references game on delete cascade,
    position  integer not null,
    key       text not null,
    name      text not null,
    side      text not null,
    player_id uuid references account,
    -- Replaced whenever the seat changes hands.
    pass      uuid not null unique,
    -- The first turn for which the present player could send orders.
    held_from integer not null default 0,
    heard_at  timestamptz,
    -- Who held the seat when its game was exported. He is told and shown nothing until the referee confirms him.
    awaited   text,
    unique (game_id, key),
    check (awaited is null or player_id is null)
);
create index seat_by_player on seat (player_id);

-- Rows are only added. One with no version was refused, and is kept as a draft.
create table orders (
    id         bigint generated always as identity primary key,
    game_id    uuid not null references game on delete cascade,
    seat       text not null,
    turn       integer not null,
    version    integer,
    text       text not null,
    author     text not null,
    by_referee boolean not null,
    sent_at    timestamptz not null,
    unique (game_id, turn, seat, version)
);

-- What stands in a seat's order form. The referee has a row of his own, so he neither reads nor replaces the player's.
create table working_draft (
    id         bigint generated always as identity primary key,
    game_id    uuid not null references game on delete cascade,
    seat       text not null,
    by_referee boolean not null,
    revision   integer not null,
    turn       integer not null,
    based_on   integer not null,
    text       text,
    unique (game_id, seat, by_referee)
);

create table ruling (
    id             bigint generated always as identity primary key,
    game_id        uuid not null references game on delete cascade,
    turn           integer not null,
    text           text not null,
    reason         text not null,
    withdrawn      boolean not null,
    -- A ruling that returns an opsheet is about one version of a seat's orders, and lapses when it sends another.
    seat           text,
    orders_version integer,
    check ((seat is null) = (orders_version is null))
);
create index ruling_by_turn on ruling (game_id, turn);

-- A resolved turn: all that went in, and all that came out. One that was taken back stays on record.
create table snapshot (
    id            bigint generated always as identity primary key,
    game_id       uuid not null references game on delete cascade,
    turn          integer not null,
    revision      integer not null,
    inputs        jsonb not null,
    state         jsonb not null,
    truth         jsonb not null,
    reports       jsonb not null,
    -- How many turns its reports tell of.
    covers        integer not null default 1,
    published_at  timestamptz,
    taken_back_at timestamptz
);
create unique index snapshot_in_force on snapshot (game_id, turn) where taken_back_at is null;

create table journal_entry (
    id      bigint generated always as identity primary key,
    game_id uuid not null references game on delete cascade,
    turn    integer not null,
    made_at timestamptz not null,
    text    text not null
);
create index journal_entry_by_game on journal_entry (game_id, id);

create table poll (
    id           bigint generated always as identity primary key,
    game_id      uuid not null references game on delete cascade,
    rule         text not null,
    turn_on      boolean not null,
    remark       text not null,
    ayes         text[] not null,
    noes         text[] not null,
    state        text not null check (state in ('OPEN', 'CARRIED', 'LOST', 'WITHDRAWN')),
    -- The win rates that it shows: of games_played, those that each side won with the rule on and off.
    games_played integer not null default 0,
    wins_on      integer[] not null default '{}',
    wins_off     integer[] not null default '{}',
    constraint poll_wins check (
        games_played = 0
        or (games_played > 0 and array_dims(wins_on || wins_off) is not distinct from '[1:4]'
            and (0 <= all (wins_on || wins_off)) is true and games_played >= all (wins_on || wins_off)))
);
create unique index poll_open on poll (game_id, rule) where state = 'OPEN';
