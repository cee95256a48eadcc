package fieldpost.systems.platoon.rules;

import fieldpost.engine.orders.Names;

/** The closed list of what a rule that is written as data may ask. The first are asked of its actor or its target. */
public enum RuleFact {
    SIDE(Form.WORD),
    TERRAIN(Form.WORD),
    TYPE(Form.WORD),
    KIND(Form.WORD),
    MODE(Form.WORD),
    MOVES(Form.WORD),
    CLASS(Form.WORD),
    STEPS_UNDER(Form.NUMBER),
    ARMOUR(Form.NUMBER),
    PIONEER(Form.FLAG),
    RECON(Form.FLAG),

    RANGE_OVER(Form.NUMBER),
    RANGE_UNDER(Form.NUMBER),
    UPHILL(Form.FLAG),
    DOWNHILL(Form.FLAG),
    NIGHT(Form.FLAG),
    IN_ASSAULT(Form.FLAG),
    HEX_STEPS_UNDER(Form.NUMBER),
    ALONG_ROAD(Form.FLAG),
    OPSHEET_TYPE(Form.WORD);

    public enum Form {
        WORD,
        NUMBER,
        FLAG
    }

    private final Form form;

    RuleFact(Form form) {
        this.form = form;
    }

    public Form form() {
        return form;
    }

    boolean isOfAParty() {
        return compareTo(RECON) <= 0;
    }

    /** Whether it takes a unit to answer, and not just its hex or side. */
    boolean isOfAUnit() {
        return isOfAParty() && this != SIDE && this != TERRAIN;
    }

    /** Whether it depends on where the target stands as seen from the actor. */
    boolean isOfTheLine() {
        return this == RANGE_OVER || this == RANGE_UNDER || this == UPHILL || this == DOWNHILL;
    }

    boolean holdsOf(Unit unit, String value) {
        UnitType type = unit.type();
        return switch (this) {
            case TYPE -> type.key().equals(value);
            case KIND -> type.kind().key().equals(value);
            case MODE -> Names.of(unit.mode()).equals(value);
            case MOVES -> Names.of(type.moves()).equals(value);
            case CLASS -> Names.of(type.target()).equals(value);
            case STEPS_UNDER -> unit.steps() < Integer.parseInt(value);
            case ARMOUR -> type.armour() == Integer.parseInt(value);
            case PIONEER -> type.pioneer() == Boolean.parseBoolean(value);
            case RECON -> unit.badge().recon() == Boolean.parseBoolean(value);
            default -> throw new IllegalStateException(this + " is no fact of a unit");
        };
    }

    boolean holdsOn(Occasion occasion, String value) {
        Occasion.Circumstances rest = occasion.circumstances();
        boolean wanted = Boolean.parseBoolean(value);
        return switch (this) {
            case RANGE_OVER -> occasion.range().stream().anyMatch(range -> range > Integer.parseInt(value));
            case RANGE_UNDER -> occasion.range().stream().anyMatch(range -> range < Integer.parseInt(value));
            case UPHILL -> (occasion.slope() < 0) == wanted;
            case DOWNHILL -> (occasion.slope() > 0) == wanted;
            case NIGHT -> occasion.theatre().timetable().isNight(occasion.turn()) == wanted;
            case IN_ASSAULT -> rest.isAssault() == wanted;
            case HEX_STEPS_UNDER -> rest.stepsInHex() > 0 && rest.stepsInHex() < Integer.parseInt(value);
            case ALONG_ROAD -> occasion.isAlongRoad() == wanted;
            case OPSHEET_TYPE ->
                rest.opsheet() != null && Names.of(rest.opsheet()).equals(value);
            default -> throw new IllegalStateException(this + " is a fact of a party");
        };
    }
}
