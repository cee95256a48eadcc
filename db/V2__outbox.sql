-- The reply address holds a token, and goes with the letter's words once it is sent.
create table mail (
    id              uuid primary key,
    position        bigint generated always as identity,
    topic           uuid,
    occasion        text not null default '',
    pass            uuid,
    recipient       text not null,
    reply_to        text,
    subject         text not null,
    plain           text not null,
    html            text not null,
    picture         bytea,
    message_id      text not null,
    in_reply_to     text,
    state           text not null check (state in ('WAITING', 'SENT', 'KEPT', 'BOUNCED', 'UNWANTED')),
    queued_at       timestamptz not null,
    due_at          timestamptz not null,
    failures        integer not null,
    last_error      text,
    unsubscribe_key uuid not null unique default gen_random_uuid(),
    -- The recipient followed this letter's link, and wants no more of its topic.
    unsubscribed    boolean not null default false,
    -- Whoever runs the topic has seen that it bounced, or that its recipient unsubscribed.
    noted           boolean not null default false
);
create index mail_due on mail (due_at) where state = 'WAITING';
create index mail_by_topic on mail (topic, position);

-- A row stands here from the moment that a backup is restored until the administrator lets the server go on.
create table hold (
    backup_made_at timestamptz not null
);
