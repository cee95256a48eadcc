-- The reply address holds a token, and goes with the letter's words once it is sent.
alter table mail
    add column reply_to        text,
    add column in_reply_to     text,
    add column unsubscribe_key uuid not null unique default gen_random_uuid(),
    -- The recipient followed this letter's link, and wants no more of its topic.
    add column unsubscribed    boolean not null default false,
    -- Whoever runs the topic has seen that it bounced, or that its recipient unsubscribed.
    add column noted           boolean not null default false,
    drop constraint mail_state_check,
    add constraint mail_state_check check (state in ('WAITING', 'SENT', 'KEPT', 'BOUNCED', 'UNWANTED'));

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
