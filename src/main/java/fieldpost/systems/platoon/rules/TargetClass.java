package fieldpost.systems.platoon.rules;

/** What can hurt a unit: area fire (A), point fire (P), or both (B). */
public enum TargetClass {
    A,
    P,
    B
}
