-- Work that plays many games. A scope, such as one seat's rehearsal, has one job at a time.
create table job (
    id          uuid primary key,
    scope       text not null unique,
    game_id     uuid references game on delete cascade,
    owner_id    uuid references account on delete cascade,
    kind        text not null,
    urgent      boolean not null,
    input       jsonb not null,
    runs        integer not null,
    done        integer not null default 0,
    tally       jsonb,
    state       text not null default 'WAITING' check (state in ('WAITING', 'DONE', 'CANCELLED', 'FAILED')),
    -- A server has it in hand until then. attempts counts the claims since it last got on.
    leased_until timestamptz,
    attempts    integer not null default 0,
    served_at   timestamptz not null default clock_timestamp()
);
create index job_waiting on job (served_at) where state = 'WAITING';
