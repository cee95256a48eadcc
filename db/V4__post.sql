-- Rows are only added. Every message belongs to one side, and its id is never shown: gaps would tell of the enemy's.
create table message (
    id         bigint generated always as identity primary key,
    game_id    uuid not null references game on delete cascade,
    turn       integer not null,
    side       text not null,
    route      text not null check (route in ('REFEREE_TO_SEAT', 'REFEREE_TO_SIDE', 'SEAT_TO_SIDE', 'SEAT_TO_REFEREE')),
    seat       text not null,
    by_referee boolean not null,
    text       text not null,
    sent_at    timestamptz not null
);
create index message_by_side on message (game_id, side, id);

-- What was announced to both sides.
create table notice (
    id      bigint generated always as identity primary key,
    game_id uuid not null references game on delete cascade,
    turn    integer not null,
    text    text not null,
    made_at timestamptz not null
);
create index notice_by_game on notice (game_id, id);

-- Each letter to a seat carries a token of its own. It is dead once the seat has another pass.
create table reply_token (
    token_hash text primary key,
    game_id    uuid not null references game on delete cascade,
    seat       text not null,
    turn       integer not null,
    pass       uuid not null,
    issued_at  timestamptz not null,
    taken_back boolean not null default false
);
create index reply_token_by_game on reply_token (game_id, turn);

-- The versions of a seat's orders that came by mail, and what each mail named.
create table mailed_orders (
    game_id    uuid not null references game on delete cascade,
    seat       text not null,
    turn       integer not null,
    version    integer not null,
    subjects   text[] not null,
    written_at timestamptz not null,
    taken_at   timestamptz not null,
    primary key (game_id, seat, turn, version)
);

-- The replies that have been dealt with, so that none counts twice.
create table mail_taken (
    fingerprint text primary key,
    game_id     uuid not null references game on delete cascade,
    seat        text not null,
    idle        boolean not null default false,
    taken_at    timestamptz not null
);
create index mail_taken_by_seat on mail_taken (game_id, seat, taken_at);
