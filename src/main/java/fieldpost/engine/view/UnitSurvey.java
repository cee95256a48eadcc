package fieldpost.engine.view;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.wording.Words;
import java.util.List;

/** What one of the side's units could do in the coming turn from where it stands, and what it risks there. */
public record UnitSurvey(Words title, Hex hex, List<Extent> extents) {

    public enum Kind {
        /** Where an enemy would spot it from. */
        EXPOSURE,
        /** Where it can move to. */
        REACH,
        /** What it can fire at. */
        RANGE;

        public Extent over(Area area, Words words) {
            return new Extent(this, area, words);
        }
    }

    public record Extent(Kind kind, Area area, Words words) {}
}
