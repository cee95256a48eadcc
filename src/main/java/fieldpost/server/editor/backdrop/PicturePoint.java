package fieldpost.server.editor.backdrop;

/** A point of a picture or of a sheet, each way from 0 at its top left corner to 1. */
record PicturePoint(double x, double y) {}
