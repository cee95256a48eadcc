package fieldpost.engine.view;

/** An own unit that is gone. It still counts toward the strength that its formation once had. */
public record LostUnit(String id, String formation, int fullSteps) {}
