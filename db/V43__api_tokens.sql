-- The token itself is shown once and never stored.
create table api_token (
    id         uuid primary key,
    account_id uuid not null references account on delete cascade,
    name       text not null,
    token_hash text not null unique,
    made_at    timestamptz not null,
    used_at    timestamptz
);
create index api_token_by_account on api_token (account_id);
