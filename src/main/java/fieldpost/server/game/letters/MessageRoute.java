package fieldpost.server.game.letters;

/** The ways that a message can go. None leads from one side to the other. */
enum MessageRoute {
    REFEREE_TO_SEAT,
    REFEREE_TO_SIDE,
    SEAT_TO_SIDE,
    SEAT_TO_REFEREE;

    boolean isFromSeat() {
        return this == SEAT_TO_SIDE || this == SEAT_TO_REFEREE;
    }

    boolean isToSide() {
        return this == REFEREE_TO_SIDE || this == SEAT_TO_SIDE;
    }
}
