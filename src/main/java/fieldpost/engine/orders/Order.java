package fieldpost.engine.orders;

/** What a statement means. Each rule system declares its own orders, as records. */
public interface Order {}
