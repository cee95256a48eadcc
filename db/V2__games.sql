create table game (
    id         uuid primary key,
    title      text not null,
    referee_id uuid not null references account,
    scenario   jsonb not null,
    seed       text not null,
    phase      text not null check (phase in ('PREPARING', 'OPEN', 'REVIEW', 'ENDED')),
    turn       integer not null,
    last_turn  integer not null,
    revision   integer not null,
    created_at timestamptz not null
);
create index game_by_referee on game (referee_id);

-- The pass is replaced whenever the seat changes hands.
create table seat (
    id        uuid primary key,
    game_id   uuid not null references game on delete cascade,
    position  integer not null,
    key       text not null,
    name      text not null,
    side      text not null,
    player_id uuid references account,
    pass      uuid not null unique,
    unique (game_id, key)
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

create table ruling (
    id        bigint generated always as identity primary key,
    game_id   uuid not null references game on delete cascade,
    turn      integer not null,
    text      text not null,
    reason    text not null,
    withdrawn boolean not null
);
create index ruling_by_turn on ruling (game_id, turn);

-- A resolved turn: all that went in, and all that came out.
create table snapshot (
    id           bigint generated always as identity primary key,
    game_id      uuid not null references game on delete cascade,
    turn         integer not null,
    revision     integer not null,
    inputs       jsonb not null,
    state        jsonb not null,
    truth        jsonb not null,
    reports      jsonb not null,
    published_at timestamptz,
    unique (game_id, turn)
);

create table journal_entry (
    id      bigint generated always as identity primary key,
    game_id uuid not null references game on delete cascade,
    turn    integer not null,
    made_at timestamptz not null,
    text    text not null
);
create index journal_entry_by_game on journal_entry (game_id, id);
