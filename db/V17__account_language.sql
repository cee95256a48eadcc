-- Null until the browser has told it, or the person has chosen.
alter table account add column language text;
