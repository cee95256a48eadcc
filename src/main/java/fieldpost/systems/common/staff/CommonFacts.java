package fieldpost.systems.common.staff;

import fieldpost.engine.wording.Fact;
import java.util.List;

/** What any system may tell. */
public interface CommonFacts {
    record InEffect(int since) implements Fact {}

    record ObjectivesHeld(List<String> places, boolean ours, boolean theirs) implements Fact {}
}
