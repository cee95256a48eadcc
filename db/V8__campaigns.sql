-- A campaign has no referee of its own. It belongs to whoever referees its latest game, and goes when that does.
create table campaign (
    id     uuid primary key,
    title  text not null,
    plan   jsonb not null,
    seed   text not null,
    latest uuid not null unique references game on delete cascade
);

-- Every scenario is copied when the campaign is made. A battle has a chapter once it has begun.
create table campaign_battle (
    campaign_id uuid not null references campaign on delete cascade,
    number      integer not null,
    scenario    text not null,
    jpeg        bytea,
    opacity     integer,
    game_id     uuid unique references game on delete set null,
    chapter     jsonb,
    primary key (campaign_id, number)
);

-- Players for whom the latest battle had no seat.
create table campaign_reserve (
    campaign_id uuid not null references campaign on delete cascade,
    account_id  uuid not null references account on delete cascade,
    side        text not null,
    primary key (campaign_id, account_id, side)
);
