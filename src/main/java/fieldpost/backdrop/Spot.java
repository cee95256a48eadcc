package fieldpost.backdrop;

/** A point of a picture or of a sheet, each way from 0 at its top left corner to 1. */
record Spot(double x, double y) {}
