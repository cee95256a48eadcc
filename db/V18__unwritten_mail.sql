-- What a letter is to be written from, until it has been. Its words and its picture are empty so long.
alter table mail add unwritten text;
