package fieldpost.server.editor.fields;

import java.util.Map;

/** A tab of the editor whose fields save themselves. It is made anew for each request. */
interface FieldTab {
    /** Offers its fields, and gives what its template needs. */
    Map<String, Object> lay();

    /** Is called after {@link #lay}. */
    FieldEdit.Outcome apply(FieldEdit edit);
}
