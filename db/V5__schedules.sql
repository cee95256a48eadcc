-- A game without a row here never moves by itself.
create table schedule (
    game_id             uuid primary key references game on delete cascade,
    zone                text not null,
    every_days          integer not null,
    weekdays            integer[] not null,
    minute_of_day       integer not null,
    remind_hours        integer not null,
    when_ready          boolean not null,
    publish_after_hours integer,
    paused              boolean not null,
    -- The rest is about the present turn. set_at tells whether its times were set before an outage or after.
    set_at              timestamptz not null,
    due_at              timestamptz,
    remind_at           timestamptz,
    publish_at          timestamptz,
    full_term           boolean not null,
    failures            integer not null,
    retry_at            timestamptz
);

-- One row, which every running server keeps fresh. A gap is an outage.
create table heartbeat (
    id          boolean primary key default true check (id),
    beat_at     timestamptz not null,
    back_at     timestamptz not null,
    grace_until timestamptz not null
);
