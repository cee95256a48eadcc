-- A row stands here from the moment that a backup is restored until the administrator lets the server go on.
create table hold (
    backup_made_at timestamptz not null
);
