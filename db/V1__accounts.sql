create table account (
    id          uuid primary key,
    email       text not null unique,
    may_referee boolean not null default false,
    zone        text
);

-- A link signs its owner in or, if it carries a pass, opens only what that pass opens.
create table link (
    token_hash  text primary key,
    account_id  uuid not null references account on delete cascade,
    destination text not null,
    pass        uuid,
    topic       uuid,
    issued_at   timestamptz not null,
    expires_at  timestamptz not null,
    used_at     timestamptz
);
create index link_by_account on link (account_id, issued_at);
create index link_by_pass on link (pass);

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

-- The two tables of Spring Session.
create table spring_session (
    primary_id            char(36) primary key,
    session_id            char(36) not null unique,
    creation_time         bigint not null,
    last_access_time      bigint not null,
    max_inactive_interval integer not null,
    expiry_time           bigint not null,
    principal_name        varchar(100)
);
create index spring_session_by_expiry on spring_session (expiry_time);
create index spring_session_by_principal on spring_session (principal_name);

create table spring_session_attributes (
    session_primary_id char(36) not null references spring_session on delete cascade,
    attribute_name     varchar(200) not null,
    attribute_bytes    bytea not null,
    primary key (session_primary_id, attribute_name)
);
