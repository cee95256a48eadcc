package fieldpost.systems.initiative.umpire;

import fieldpost.engine.Event;
import fieldpost.engine.map.Hex;
import fieldpost.engine.view.MapMark;
import fieldpost.engine.view.Observation;
import fieldpost.engine.wording.Fact;
import fieldpost.systems.initiative.rules.Battalion;
import fieldpost.systems.initiative.staff.BattalionStory;
import fieldpost.systems.initiative.staff.Division;
import java.util.List;
import java.util.stream.Stream;

/** A battalion of either side, however it changes during the turn. */
record FieldedBattalion(Division side, String id) {
    static List<FieldedBattalion> of(Division side) {
        return side.onMap().stream()
                .map(battalion -> new FieldedBattalion(side, battalion.id()))
                .toList();
    }

    Battalion now() {
        return side.battalion(id);
    }

    Hex hex() {
        return now().hex();
    }

    int distanceTo(FieldedBattalion other) {
        return hex().distanceTo(other.hex());
    }

    BattalionStory story() {
        return side.journal().of(now());
    }

    void headline(Fact news) {
        side.journal().tell(Observation.Topic.HEADLINE, now().brigade(), news);
    }

    void draw(MapMark.Kind kind, List<Hex> line) {
        side.journal().draw(MapMark.along(kind, now().brigade(), "", line));
    }

    /** For the referee: something that it did, or that befell it. */
    Event event(InitiativeBattlefield field, String key, Object... details) {
        Object[] arguments = Stream.concat(Stream.of(id), Stream.of(details)).toArray();
        return field.event(key, side, arguments).by(List.of(id)).at(hex());
    }
}
