alter table mail
    drop constraint mail_state_check,
    add constraint mail_state_check check (state in ('WAITING', 'SENT', 'KEPT', 'REFUSED', 'BOUNCED', 'UNWANTED')),
    add token_hash text,
    -- What is kept of a letter's words once it has left: enough to know them again in a reply's quote.
    add gist text not null default '';
create index mail_by_pass on mail (pass, position);
create index mail_by_token on mail (token_hash);

-- One row. Every mail that arrived before read_until has been dealt with.
create table mailbox (
    id           boolean primary key default true check (id),
    read_until   timestamptz not null,
    -- Why the last attempt to read it failed.
    trouble      text,
    -- Up to this arrival, the mailbox's own mark "read" is the record of what has been dealt with.
    marked_until timestamptz not null
);
insert into mailbox (read_until, marked_until) select 'epoch', coalesce(max(taken_at), 'epoch') from mail_taken;

-- How far each folder has been read. It is kept here and not in the mailbox, so that a restore winds it back.
create table mailbox_folder (
    name         text primary key,
    uid_validity bigint not null,
    last_uid     bigint not null
);

-- Mail that was not acted on, or not answered, for the administrator to see.
create table mail_passed_over (
    fingerprint text primary key,
    noted_at    timestamptz not null,
    sender      text not null,
    subject     text not null,
    reason      text not null
);
create index mail_passed_over_by_time on mail_passed_over (noted_at);

-- Part of a seat's last mail was not taken. It stands until the seat has another version of its orders.
create table unfinished_mail (
    game_id uuid not null references game on delete cascade,
    seat    text not null,
    turn    integer not null,
    version integer not null,
    primary key (game_id, seat)
);
