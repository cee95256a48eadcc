-- A ruling that returns an opsheet is about one version of a seat's orders, and lapses when the seat sends another.
alter table ruling
    add column seat           text,
    add column orders_version integer,
    add check ((seat is null) = (orders_version is null));
