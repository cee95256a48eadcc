-- The win rates that a poll shows: of games_played, those that each side won with the rule on and off.
alter table poll
    add games_played integer not null default 0,
    add wins_on      integer[] not null default '{}',
    add wins_off     integer[] not null default '{}',
    add constraint poll_wins check (
        games_played = 0
        or (games_played > 0 and array_dims(wins_on || wins_off) is not distinct from '[1:4]'
            and (0 <= all (wins_on || wins_off)) is true and games_played >= all (wins_on || wins_off)));
