-- The files from which an author is cutting a sheet. He has one set at a time, and it is kept for a day.
create table ground_upload (
    owner_id    uuid primary key references account on delete cascade,
    scenario_id uuid not null unique references scenario on delete cascade,
    survey      text not null,
    uploaded_at timestamptz not null
);

-- The map data is at position 0, and the elevation tiles follow.
create table ground_upload_file (
    scenario_id uuid not null references ground_upload (scenario_id) on delete cascade,
    position    integer not null,
    name        text not null,
    content     bytea not null,
    primary key (scenario_id, position)
);
