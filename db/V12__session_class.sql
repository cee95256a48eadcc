-- A session holds its visitor as Java serialises him, with the name of his class after that name's length.
update spring_session_attributes set attribute_bytes = decode(
    replace(
        encode(attribute_bytes, 'hex'),
        '0019' || encode('fieldpost.account.Visitor', 'hex'),
        '0020' || encode('fieldpost.server.account.Visitor', 'hex')),
    'hex');
