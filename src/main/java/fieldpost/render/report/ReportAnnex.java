package fieldpost.render.report;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;

import fieldpost.engine.view.Contact;
import fieldpost.engine.view.Observation.Topic;
import fieldpost.engine.view.OwnUnit;
import fieldpost.render.map.UnitPhrases;
import fieldpost.render.report.ReportSection.Item;
import fieldpost.render.report.ReportSection.Look;
import fieldpost.render.report.ReportSection.Row;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** What a commander looks up: every unit, opsheet and contact, and his neighbours' turn in full. */
record ReportAnnex(ReportReader reader, ReportBody body) {
    Stream<ReportSection> sections() {
        return Stream.of(
                        reader.formations().map(this::units),
                        Stream.of(
                                ReportSection.of(
                                        reader.say("heading.resources"), body.paragraphs(reader.news(Topic.RESOURCES))),
                                contacts()),
                        reader.neighbours().map(this::neighbour))
                .flatMap(sections -> sections);
    }

    private ReportSection units(String formation) {
        return units(formation, Stream.empty());
    }

    private ReportSection neighbour(String formation) {
        Stream<Item> news = Stream.of(Topic.HEADLINE, Topic.STORY)
                .flatMap(topic -> reader.news(topic, formation).stream())
                .map(event -> new Item(reader.read(event.subject()), reader.read(event.words()), event.workings()));
        return units(formation, news);
    }

    private ReportSection units(String formation, Stream<Item> more) {
        List<OwnUnit> units = reader.report().units().stream()
                .filter(unit -> unit.formation().equals(formation))
                .toList();
        Stream<Item> opsheets = reader.report().opsheets().stream()
                .filter(opsheet -> opsheet.formation().equals(formation))
                .map(body::opsheet);
        return new ReportSection(
                body.strength(formation),
                Look.PLAIN,
                Stream.of(remarks(units), opsheets, more)
                        .flatMap(items -> items)
                        .toList(),
                List.of(
                        reader.say("units.unit"),
                        reader.say("units.type"),
                        reader.say("units.hex"),
                        reader.read(reader.heading().strength().title()),
                        reader.say("units.opsheet"),
                        reader.say("units.state")),
                units.stream().map(this::row).toList());
    }

    private Row row(OwnUnit unit) {
        boolean isNamed = !unit.name().isEmpty() && !unit.name().equals(unit.id());
        return new Row(
                List.of(
                        unit.id(),
                        isNamed ? unit.name() : reader.read(unit.typeInWords()),
                        reader.map().label(unit.hex()),
                        UnitPhrases.steps(unit),
                        Objects.requireNonNullElse(unit.opsheet(), "–"),
                        reader.read(UnitPhrases.state(unit))),
                false);
    }

    /** Each reason once, after the units that it holds for. */
    private Stream<Item> remarks(List<OwnUnit> units) {
        return units.stream()
                .filter(unit -> !unit.remark().isEmpty())
                .collect(groupingBy(OwnUnit::remark, LinkedHashMap::new, mapping(OwnUnit::id, joining(", "))))
                .entrySet()
                .stream()
                .map(reason -> new Item(reason.getValue(), reader.read(reason.getKey()), List.of()));
    }

    /** The freshest first. */
    private ReportSection contacts() {
        List<Row> rows = reader.report().contacts().stream()
                .sorted(comparing((Contact contact) -> !contact.current())
                        .thenComparingInt(contact -> -contact.lastSeenTurn()))
                .map(contact -> new Row(
                        List.of(
                                contact.id(),
                                reader.read(reader.heading().strength().estimate(List.of(contact))),
                                reader.map().label(contact.hex()),
                                reader.read(UnitPhrases.age(
                                        contact, reader.heading().turn()))),
                        !contact.current()))
                .toList();
        return new ReportSection(
                reader.say("heading.contacts"),
                Look.PLAIN,
                List.of(),
                List.of(
                        reader.say("contacts.contact"),
                        reader.say("contacts.estimate"),
                        reader.say("units.hex"),
                        reader.say("contacts.when")),
                rows);
    }
}
