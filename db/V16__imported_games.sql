-- Null for a game that was made on this server.
alter table game add imported_at timestamptz;

update game set imported_at = (
    select max(made_at) from journal_entry where game_id = game.id and text = 'The game was imported from an archive.'
);
