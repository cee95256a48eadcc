package fieldpost.web.editor;

import java.util.Map;

/** A tab of the editor whose fields save themselves. It is made anew for each request. */
interface FieldTab {
    /** Offers its fields, and gives what its template needs. */
    Map<String, Object> lay();

    /** Is called after {@link #lay}. */
    Edit.Outcome apply(Edit edit);
}
