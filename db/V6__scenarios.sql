-- A referee's own scenario. stamp rises with every change, so a page can tell that it is stale.
create table scenario (
    id         uuid primary key,
    owner_id   uuid not null references account on delete cascade,
    title      text not null,
    revision   integer not null,
    stamp      integer not null,
    changed_at timestamptz not null
);
create index scenario_by_owner on scenario (owner_id);

-- Its file after each edit. Those above the scenario's own revision have been undone.
create table scenario_revision (
    scenario_id uuid not null references scenario on delete cascade,
    number      integer not null,
    edit        text not null,
    text        text not null,
    primary key (scenario_id, number)
);

-- The pictures that a scenario's file may name as its backdrop. A few earlier ones stay, for undo.
create table scenario_scan (
    id          bigint generated always as identity primary key,
    scenario_id uuid not null references scenario on delete cascade,
    name        text not null,
    jpeg        bytea not null,
    unique (scenario_id, name)
);
