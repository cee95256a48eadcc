-- Whether the computer writes for whoever misses a deadline. A game that was begun without it goes on without it.
alter table game add stand_in boolean not null default false;

-- One person against the computer. He is its referee in name only: nobody is let in to its desk.
alter table game add solo boolean not null default false;

-- How the computer plays the seat, if it has it.
alter table seat add computer text check (computer in ('FULL_STRENGTH', 'EASY'));
alter table seat add constraint seat_has_one_holder check (computer is null or (player_id is null and awaited is null));

-- What a seat plays unless a person sends orders for it. The computer replaces its row when it thinks again.
create table computer_orders (
    id         bigint generated always as identity primary key,
    game_id    uuid not null references game on delete cascade,
    seat       text not null,
    turn       integer not null,
    -- Held ready for a player who may miss the deadline.
    stand_in   boolean not null,
    -- A digest of all that it was given to think about.
    basis      uuid not null,
    text       text not null,
    written_at timestamptz not null,
    unique (game_id, turn, seat)
);
