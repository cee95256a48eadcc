-- How often each network address has asked for a sign-in link since it first did. A row goes when its time is up.
create table sign_in_allowance (
    network text primary key,
    since   timestamptz not null,
    asked   integer not null
);
