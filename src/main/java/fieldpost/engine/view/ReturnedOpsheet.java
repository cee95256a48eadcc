package fieldpost.engine.view;

import fieldpost.engine.orders.Order;

/** An opsheet that the referee sends back to a seat, with his comment. */
public record ReturnedOpsheet(String seat, String opsheet, String comment) implements Order {}
