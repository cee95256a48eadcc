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
