-- Changes whenever a game's scenario does, so that a server can tell without reading it whether its copy still holds.
alter table game add edition uuid not null default gen_random_uuid();
