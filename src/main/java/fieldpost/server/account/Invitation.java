package fieldpost.server.account;

import java.util.UUID;

/**
 * An offer of one pass. It never opens the account, so it is safe in the hands of whoever runs its topic.
 *
 * @param topic what its mail is filed under
 * @param destination the path of the page that the pass opens
 */
public record Invitation(Account guest, UUID pass, UUID topic, String destination) {}
