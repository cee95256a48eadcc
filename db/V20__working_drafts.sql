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
