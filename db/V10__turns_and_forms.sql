-- A vote that was carried in play. The game's scenario keeps the rules that it began with.
create table rule_change (
    id      bigint generated always as identity primary key,
    game_id uuid not null references game on delete cascade,
    turn    integer not null,
    rule    text not null,
    turn_on boolean not null
);
create index rule_change_by_game on rule_change (game_id, id);

-- Made on a later turn of the stretch in review, and discarded with it.
alter table ruling add provisional boolean not null default false;

-- Its turn was taken back. It stays for the debriefing.
alter table notice add taken_down boolean not null default false;

-- How many could vote when it closed, if that is known.
alter table poll add voters integer;

-- A form that is being dealt with or has taken effect. Its answer is encrypted with a key that only its sender has.
create table form_submission (
    fingerprint text primary key,
    page        text not null,
    came_at     timestamptz not null,
    answer      bytea
);
create index form_submission_by_page on form_submission (page);

-- Works out the above for a game of release 1, whether it was in this database or comes in an archive of format 1.
create or replace function upgrade_game_of_release_1(upgraded uuid) returns void language plpgsql as $$
begin
    -- A notice dates a vote but names the rule by its title. The journal gives each poll's title, in their order.
    -- Votes from before turn 1 are in the rules that the game began with.
    insert into rule_change (game_id, turn, rule, turn_on)
    with asked as (
        select substring(text from '“(.*)”') as title, row_number() over (order by id) as nth
        from journal_entry where game_id = upgraded and starts_with(text, 'Mailed to all: A vote on “')
    ), put as (
        select rule, row_number() over (order by id) as nth from poll where game_id = upgraded
    ), carried as (
        select n.id, n.turn, titled.rule, n.text like '%” is on from turn %' as turn_on,
            max(n.turn) over (order by n.id) > 0 as in_play
        from notice n join (select distinct title, rule from asked join put using (nth)) titled
            on starts_with(n.text, 'By the players'' vote, “' || titled.title || '” is ')
        where n.game_id = upgraded
    )
    select upgraded, turn, rule, turn_on from carried where in_play order by id;

    -- The scenario held the rules as the last vote left them.
    update game
    set scenario = jsonb_set(scenario, '{value,rules,settings}', (scenario #> '{value,rules,settings}') || before.rules)
    from (
        select jsonb_object_agg(rule, not turn_on) as rules
        from (select distinct on (rule) rule, turn_on from rule_change where game_id = upgraded order by rule, id) oldest
    ) before
    where id = upgraded and before.rules is not null;

    -- A vote for order cards also put off the rule whose place they take, and left no trace of that.
    update game set scenario = jsonb_set(scenario, '{value,rules,settings,opsheet-delay}', 'true')
    where id = upgraded and (
        select rule = 'order-cards' and turn_on from rule_change
        where game_id = upgraded and rule in ('order-cards', 'opsheet-delay') order by id limit 1);

    -- A ruling on a turn to come was made in a stretch, unless the game has been taken back from that turn.
    update ruling r set provisional = r.turn <= g.turn + g.ahead, withdrawn = r.withdrawn or r.turn > g.turn + g.ahead
    from game g
    where g.id = upgraded and r.game_id = upgraded and r.turn > g.turn and not exists (
        select from snapshot s where s.game_id = upgraded and s.taken_back_at is not null and s.turn >= r.turn - 1);

    update notice n set taken_down = true
    where n.game_id = upgraded and exists (
        select from notice later
        where later.game_id = upgraded and later.id > n.id and later.turn <= n.turn
            and starts_with(later.text, 'The referee has taken back turn '));

    -- What is left of a stretch whose end was taken back is still one stretch.
    update snapshot s set covers = rest.covers
    from (
        select max(kept.id) as id, count(*) as covers
        from snapshot gone join snapshot kept
            on kept.game_id = upgraded and kept.taken_back_at is null and kept.id < gone.id
            and kept.turn between gone.turn - gone.covers + 1 and gone.turn - 1
        where gone.game_id = upgraded and gone.taken_back_at is not null
        group by gone.id
    ) rest
    where s.id = rest.id;

    update seat t set held_from = least(t.held_from, g.turn + (g.phase in ('REVIEW', 'ENDED'))::integer)
    from game g where g.id = upgraded and t.game_id = upgraded;
end
$$;

select upgrade_game_of_release_1(id) from game;
