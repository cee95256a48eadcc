package fieldpost.systems.skirmish.report;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.rules.Working;
import fieldpost.engine.view.Contact;
import fieldpost.engine.view.MapMark;
import fieldpost.engine.view.Observation;
import fieldpost.engine.wording.Fact;
import fieldpost.systems.common.staff.NewsJournal;
import fieldpost.systems.skirmish.report.SectionFacts.Harmed;
import fieldpost.systems.skirmish.report.SectionFacts.Hits;
import fieldpost.systems.skirmish.report.SectionFacts.InitiativeWon;
import fieldpost.systems.skirmish.report.SectionFacts.NerveChanged;
import fieldpost.systems.skirmish.report.SectionFacts.NerveHeld;
import fieldpost.systems.skirmish.report.SectionFacts.Pace;
import fieldpost.systems.skirmish.report.SectionFacts.SectionNews;
import fieldpost.systems.skirmish.report.SectionFacts.SlippedAway;
import fieldpost.systems.skirmish.rules.Section;
import fieldpost.systems.skirmish.rules.SectionMorale;
import fieldpost.systems.skirmish.rules.Wound;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What a side witnesses in a turn. It is told of enemies only by their contacts. */
public final class SkirmishJournal extends NewsJournal {

    private final Map<String, SectionStory> stories = new LinkedHashMap<>();

    /** A man of the side’s own, by his number, and what befell him. */
    public record Casualty(int man, Wound harm) {}

    SectionStory story(Section section) {
        return stories.computeIfAbsent(section.id(), id -> new SectionStory(section));
    }

    public void initiative(boolean isOurs) {
        tell(Observation.Topic.STORY, "", new InitiativeWon(isOurs));
    }

    public void note(Section section, Fact sentence) {
        story(section).note(sentence);
    }

    public void headline(Section section, Fact what) {
        tell(Observation.Topic.HEADLINE, section.badge().formation(), new SectionNews(section.name(), what));
    }

    public void headline(Fact sentence) {
        tell(Observation.Topic.HEADLINE, "", sentence);
    }

    /** Tells which contacts have been struck off the map. */
    public void looked(List<Contact> before, List<Contact> now) {

        without(before, now)
                .filter(Contact::current)
                .forEach(contact -> enemy(new SlippedAway(contact.id(), contact.hex())));
    }

    private static Stream<Contact> without(List<Contact> contacts, List<Contact> others) {
        return contacts.stream()
                .filter(contact -> others.stream().noneMatch(other -> other.id().equals(contact.id())));
    }

    private void enemy(Fact sentence) {
        tell(Observation.Topic.ENEMY, "", sentence);
    }

    /** The path begins where the section stood. */
    public void moved(Section section, Pace pace, List<Hex> path) {
        story(section).moved(pace, path);
    }

    public void fired(
            Section section, boolean onOpportunity, Contact target, List<Wound> shots, int jams, Working working) {
        story(section).fired(onOpportunity, target, shots, jams, working);
        draw(MapMark.along(
                MapMark.Kind.OWN_FIRE, section.badge().formation(), "", List.of(section.hex(), target.hex())));
    }

    public void firedOn(Section section, Contact firer, List<Casualty> casualties) {
        story(section).firedOn(firer, casualties);
        draw(MapMark.along(
                MapMark.Kind.ENEMY_FIRE, section.badge().formation(), "", List.of(firer.hex(), section.hex())));
    }

    public void fought(Section section, String foe, Area where, List<Casualty> casualties, List<Wound> dealt) {
        story(section).fought(foe, where.centre(), casualties, dealt);
        draw(MapMark.over(MapMark.Kind.ASSAULT, section.badge().formation(), "", where));
    }

    public void checked(Section before, SectionMorale after, Working working) {
        if (after == before.nerve()) {
            story(before).end(new NerveHeld(after), working);
        } else {
            Fact change = new NerveChanged(before.nerve(), after);
            story(before).end(change, working);
            headline(before, change);
        }
    }

    /** What the side saw its fire and steel do, grazes apart. */
    List<Harmed> toll() {
        return Hits.of(stories.values().stream()
                        .flatMap(SectionStory::dealt)
                        .filter(harm -> harm.compareTo(Wound.WOUNDED) >= 0)
                        .toList())
                .harmed();
    }

    @Override
    public List<MapMark> marks() {
        return Stream.concat(stories.values().stream().flatMap(story -> story.trail().stream()), super.marks().stream())
                .toList();
    }
}
