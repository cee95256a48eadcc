package fieldpost.systems.skirmish.report;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.HexMap;
import fieldpost.engine.orders.Names;
import fieldpost.engine.rules.Working;
import fieldpost.engine.view.Contact;
import fieldpost.engine.view.MapMark;
import fieldpost.engine.view.Observation;
import fieldpost.systems.skirmish.rules.Man;
import fieldpost.systems.skirmish.rules.Section;
import fieldpost.systems.skirmish.rules.SectionMorale;
import fieldpost.systems.skirmish.rules.Wound;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** What a side witnesses in a turn, in the words of its report. It is told of enemies only by their contacts. */
public final class SkirmishJournal {
    private final HexMap map;
    private final Map<String, SectionStory> stories = new LinkedHashMap<>();
    private final List<Observation> news = new ArrayList<>();
    private final Set<MapMark> marks = new LinkedHashSet<>();

    /** A man of the side’s own, by his number and his title, and what befell him. */
    public record Casualty(int man, String who, Wound harm) {}

    public SkirmishJournal(HexMap map) {
        this.map = map;
    }

    private SectionStory story(Section section) {
        return stories.computeIfAbsent(section.id(), id -> new SectionStory(section));
    }

    public void initiative(boolean isOurs) {
        news.add(Observation.of(
                Observation.Topic.STORY, "", isOurs ? "We won the initiative." : "The enemy won the initiative."));
    }

    public void note(Section section, String sentence) {
        story(section).note(sentence);
    }

    public void headline(Section section, String predicate) {
        news.add(Observation.of(
                Observation.Topic.HEADLINE, section.badge().formation(), section.name() + " " + predicate));
    }

    public void headline(String sentence) {
        news.add(Observation.of(Observation.Topic.HEADLINE, "", sentence));
    }

    /** Tells which contacts are new, and which have been struck off the map. */
    public void looked(List<Contact> before, List<Contact> now) {
        without(now, before)
                .forEach(contact -> enemy(contact.id() + " came into sight at " + map.describe(contact.hex()) + ": "
                        + contact.kind().replace('-', ' ') + ", " + men(contact.strength()) + " seen."));
        without(before, now)
                .filter(Contact::current)
                .forEach(contact ->
                        enemy(contact.id() + " slipped out of sight near " + map.describe(contact.hex()) + "."));
    }

    private static Stream<Contact> without(List<Contact> contacts, List<Contact> others) {
        return contacts.stream()
                .filter(contact -> others.stream().noneMatch(other -> other.id().equals(contact.id())));
    }

    private void enemy(String sentence) {
        news.add(Observation.of(Observation.Topic.ENEMY, "", sentence));
    }

    /** The path begins where the section stood. */
    public void moved(Section section, String verb, List<Hex> path) {
        story(section).moved(verb, map.describe(path.get(path.size() - 1)), path);
    }

    public void fired(Section section, String verb, Contact target, List<Wound> shots, int jams, Working working) {
        story(section).fired(verb, target.id(), name(target), shots, jams);
        story(section).explain(working);
        marks.add(MapMark.along(
                MapMark.Kind.OWN_FIRE, section.badge().formation(), "", List.of(section.hex(), target.hex())));
    }

    public void firedOn(Section section, Contact firer, List<Casualty> casualties) {
        story(section).firedOn(firer.id(), name(firer), casualties);
        marks.add(MapMark.along(
                MapMark.Kind.ENEMY_FIRE, section.badge().formation(), "", List.of(firer.hex(), section.hex())));
    }

    public void fought(Section section, String foe, Area where, List<Casualty> casualties, List<Wound> dealt) {
        story(section).fought(foe, casualties, dealt);
        marks.add(MapMark.over(MapMark.Kind.ASSAULT, section.badge().formation(), "", where));
    }

    public void checked(Section before, SectionMorale after, Working working) {
        String change = switch (after) {
            case STEADY -> "has rallied.";
            case SHAKEN ->
                before.nerve() == SectionMorale.FALLING_BACK ? "has halted, but is still shaken." : "is shaken.";
            case FALLING_BACK -> "is falling back.";
            case ROUTED -> "has routed and left the field.";
        };
        if (after == before.nerve()) {
            story(before)
                    .end(after == SectionMorale.STEADY ? "It kept its nerve." : "It is still " + after.words() + ".");
        } else {
            story(before).end("It " + change);
            headline(before, change);
        }
        story(before).explain(working);
    }

    private String name(Contact contact) {
        return contact.id() + " at " + map.describe(contact.hex());
    }

    public static String men(long number) {
        return Man.MEN.count(number);
    }

    /** Such as "1 killed and 2 wounded". */
    public static String tally(List<Wound> harms, String otherwise) {
        List<String> parts = worstFirst()
                .filter(harms::contains)
                .map(harm -> Collections.frequency(harms, harm) + " " + harm.words())
                .toList();
        return parts.isEmpty() ? otherwise : Names.list(parts, "and");
    }

    static Stream<Wound> worstFirst() {
        return Stream.of(Wound.values()).filter(harm -> harm != Wound.NONE).sorted(Comparator.reverseOrder());
    }

    /** What the side saw its fire and steel do, such as "1 killed and 2 wounded"; empty if nobody was hurt. */
    String toll() {
        return tally(
                stories.values().stream()
                        .flatMap(SectionStory::dealt)
                        .filter(harm -> harm.compareTo(Wound.WOUNDED) >= 0)
                        .toList(),
                "");
    }

    List<Observation> observations() {
        return Stream.concat(news.stream(), stories.values().stream().map(SectionStory::told))
                .toList();
    }

    List<MapMark> marks() {
        return Stream.concat(stories.values().stream().flatMap(story -> story.trail().stream()), marks.stream())
                .toList();
    }
}
