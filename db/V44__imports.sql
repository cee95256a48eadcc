-- Who held the seat when its game was exported. He is told and shown nothing until the referee confirms him.
alter table seat add awaited text, add check (awaited is null or player_id is null);
