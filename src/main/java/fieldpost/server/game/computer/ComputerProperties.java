package fieldpost.server.game.computer;

import java.time.Duration;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/** @param patience how long it may think about one seat; and when a turn closes, about all that a side still lacks */
@ConfigurationProperties("fieldpost.computer")
record ComputerProperties(@DefaultValue("30s") Duration patience) {}
