-- ahead: how many turns beyond its own a game has been run, in review.
-- rethrown: a turn's number, once for each time that it was taken back with new dice.
alter table game add ahead integer not null default 0, add rethrown integer[] not null default '{}';

-- covers: how many turns the report of this one tells of. A turn that was taken back stays on record.
alter table snapshot add covers integer not null default 1, add taken_back_at timestamptz,
    drop constraint snapshot_game_id_turn_key;
create unique index snapshot_in_force on snapshot (game_id, turn) where taken_back_at is null;

alter table mail add occasion text not null default '';

-- What was announced to both sides.
create table notice (
    id      bigint generated always as identity primary key,
    game_id uuid not null references game on delete cascade,
    turn    integer not null,
    text    text not null,
    made_at timestamptz not null
);
create index notice_by_game on notice (game_id, id);

create table poll (
    id      bigint generated always as identity primary key,
    game_id uuid not null references game on delete cascade,
    rule    text not null,
    turn_on boolean not null,
    remark  text not null,
    ayes    text[] not null,
    noes    text[] not null,
    state   text not null check (state in ('OPEN', 'CARRIED', 'LOST', 'WITHDRAWN'))
);
create unique index poll_open on poll (game_id, rule) where state = 'OPEN';
