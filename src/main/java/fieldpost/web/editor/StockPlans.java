package fieldpost.web.editor;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import fieldpost.engine.Entry;
import fieldpost.format.Manuscript;
import fieldpost.format.Trail;
import fieldpost.game.Refusal;
import fieldpost.map.HexMap;
import fieldpost.orders.Grammar;
import fieldpost.orders.Line;
import fieldpost.orders.Names;
import fieldpost.orders.OrderFile;
import fieldpost.orders.Rewording;
import fieldpost.orders.Term;
import fieldpost.orders.Vocabulary;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Keeps a scenario's stock plans in step with the ids of its sides, formations and units. */
record StockPlans(Forces forces, Grammar grammar) {
    private static final Trail ORDERS = Trail.of("orders");

    /** An edited file, whose plans follow if the edit gave a new id to the side, formation or unit that owns a field. */
    Manuscript following(Trail field, Manuscript edited) {
        Trail owner = field.parent();
        Trail side = owner.upTo(Forces.SIDE);
        String id = Leniently.text(edited, field);
        List<Line> lines = Line.of(edited.at(ORDERS).map(Entry::value).orElse(""), 1);
        if (!field.last().equals("id")
                || lines.isEmpty()
                || !members(side).contains(owner)
                || id.equals(forces.text(owner, "id"))) {
            return edited;
        }
        if (isTaken(forces.text(owner, "id"), owner)) {
            // The plans stay with the one that keeps the id.
            return edited;
        }
        HexMap map = Leniently.map(edited)
                .orElseThrow(
                        () -> Refusal.faulty("Mend the map first, so that the stock plans can follow the new id."));
        var rewording = new Rewording(
                grammar,
                new Vocabulary(map, members(side).stream().map(this::term).toList()));
        Set<Line> enemys = linesOfEnemy(side, lines);
        List<String> renamed = lines.stream()
                .map(line -> enemys.contains(line) ? line.text() : rewording.ofId(line, term(owner), id))
                .toList();
        if (renamed.equals(lines.stream().map(Line::text).toList())) {
            return edited;
        }
        if (isTaken(id, owner)) {
            throw Refusal.faulty(
                    "The id " + id + " is taken, and the stock plans could not tell the two apart. Choose another.");
        }
        return edited.with(ORDERS, renamed.stream().collect(joining("\n", "", "\n")));
    }

    private boolean isTaken(String id, Trail owner) {
        List<Trail> rivals =
                owner.steps().size() == Forces.UNIT ? forces.unitsOfSide(owner.upTo(Forces.SIDE)) : forces.seats();
        return rivals.stream()
                .anyMatch(other -> !other.equals(owner)
                        && Names.key(forces.text(other, "id")).equals(Names.key(id)));
    }

    /** His units may have the same ids. */
    private Set<Line> linesOfEnemy(Trail side, List<Line> lines) {
        List<String> own = forces.seats().stream()
                .filter(seat -> seat.startsWith(side))
                .map(seat -> forces.text(seat, "id"))
                .toList();
        return OrderFile.of(lines, forces.seats().stream().map(this::term).toList()).submissions().stream()
                .filter(plan -> !own.contains(plan.seat()))
                .flatMap(plan -> plan.lines().stream())
                .collect(toSet());
    }

    private List<Trail> members(Trail side) {
        return Stream.of(List.of(side), forces.formations(side), forces.unitsOfSide(side))
                .flatMap(List::stream)
                .toList();
    }

    private Term term(Trail member) {
        Term.Sort sort = switch (member.steps().size()) {
            case Forces.SIDE -> Term.Sort.SIDE;
            case Forces.FORMATION -> Term.Sort.FORMATION;
            default -> Term.Sort.UNIT;
        };
        return new Term(
                sort,
                forces.text(member, "id"),
                Forces.nameOf(forces.manuscript(), member),
                forces.text(member.upTo(Forces.FORMATION), "id"));
    }
}
