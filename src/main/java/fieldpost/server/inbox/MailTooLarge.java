package fieldpost.server.inbox;

import java.io.IOException;

/** A mail has passed one of the limits that bound the time and memory spent on it. */
final class MailTooLarge extends IOException {}
