package fieldpost.systems.skirmish.report;

import fieldpost.engine.map.Hex;
import fieldpost.engine.rules.Working;
import fieldpost.engine.view.Contact;
import fieldpost.engine.view.MapMark;
import fieldpost.engine.view.News;
import fieldpost.engine.wording.Fact;
import fieldpost.engine.wording.Paragraph;
import fieldpost.systems.skirmish.report.SectionFacts.ContactAt;
import fieldpost.systems.skirmish.report.SectionFacts.Ending;
import fieldpost.systems.skirmish.report.SectionFacts.Fired;
import fieldpost.systems.skirmish.report.SectionFacts.FiredOn;
import fieldpost.systems.skirmish.report.SectionFacts.HandToHand;
import fieldpost.systems.skirmish.report.SectionFacts.Harmed;
import fieldpost.systems.skirmish.report.SectionFacts.Hits;
import fieldpost.systems.skirmish.report.SectionFacts.LeaderHurt;
import fieldpost.systems.skirmish.report.SectionFacts.MenHurt;
import fieldpost.systems.skirmish.report.SectionFacts.OwnCasualties;
import fieldpost.systems.skirmish.report.SectionFacts.Pace;
import fieldpost.systems.skirmish.report.SectionFacts.Went;
import fieldpost.systems.skirmish.rules.Section;
import fieldpost.systems.skirmish.rules.Wound;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One section’s turn. Doings of one kind share a sentence, where the first stood; its losses and its morale come last. */
final class SectionStory {
    private record Target(String contact, boolean onOpportunity) {}

    private record Opponent(String contact) {}

    private final Section section;
    /** By what a later doing must share to be told in the same sentence. */
    private final Map<Object, Fact> sentences = new LinkedHashMap<>();

    private final Map<Object, List<Wound>> dealt = new HashMap<>();
    private final Map<String, ContactAt> firers = new LinkedHashMap<>();
    private final Map<Integer, Wound> casualties = new HashMap<>();
    private final List<Working> workings = new ArrayList<>();
    private final List<Hex> trail = new ArrayList<>();
    private boolean wasInDanger;
    private @Nullable Ending ending;

    SectionStory(Section section) {
        this.section = section;
    }

    void note(Fact sentence) {
        sentences.put(new Object(), sentence);
    }

    void end(Fact nerve, Working working) {
        ending = new Ending(nerve);
        workings.add(working);
    }

    void moved(Pace pace, List<Hex> path) {
        // A later move comes last, or the story would end somewhere that the section has left.
        sentences.remove(pace);
        sentences.put(pace, new Went(pace, path.get(path.size() - 1)));
        trail.addAll(trail.isEmpty() ? path : path.subList(1, path.size()));
    }

    void fired(boolean onOpportunity, Contact contact, List<Wound> shots, int jams, Working working) {
        Target target = new Target(contact.id(), onOpportunity);
        List<Wound> all = deal(target, shots);
        int allJams = jams + (sentences.get(target) instanceof Fired earlier ? earlier.jams() : 0);
        sentences.put(
                target,
                new Fired(
                        onOpportunity, all.size(), new ContactAt(contact.id(), contact.hex()), Hits.of(all), allJams));
        workings.add(working);
    }

    void firedOn(Contact firer, List<SkirmishJournal.Casualty> hit) {
        firers.put(firer.id(), new ContactAt(firer.id(), firer.hex()));
        sentences.put(FiredOn.class, new FiredOn(List.copyOf(firers.values())));
        suffer(hit);
    }

    void fought(String contact, List<SkirmishJournal.Casualty> beaten, List<Wound> blows) {
        Opponent foe = new Opponent(contact);
        sentences.put(foe, new HandToHand(contact, Hits.of(deal(foe, blows)).harmed()));
        suffer(beaten);
    }

    private List<Wound> deal(Object enemy, List<Wound> harms) {
        List<Wound> all = dealt.computeIfAbsent(enemy, first -> new ArrayList<>());
        all.addAll(harms);
        return all;
    }

    /** Each man counts once, under the worst that befell him. */
    private void suffer(List<SkirmishJournal.Casualty> more) {
        wasInDanger = true;
        more.forEach(one -> casualties.merge(one.man(), one.harm(), BinaryOperator.maxBy(Wound::compareTo)));
    }

    Stream<Wound> dealt() {
        return dealt.values().stream().flatMap(List::stream);
    }

    Optional<MapMark> trail() {
        return trail.size() > 1
                ? Optional.of(MapMark.along(MapMark.Kind.TRAIL, section.badge().formation(), "", trail))
                : Optional.empty();
    }

    News told() {
        List<Fact> all = new ArrayList<>(sentences.values());
        all.addAll(Paragraph.of(wasInDanger ? losses() : null, ending).sentences());
        return News.story(section.badge().formation(), section.name(), new Paragraph(all), List.copyOf(workings));
    }

    private OwnCasualties losses() {
        Map<Integer, Wound> men = new HashMap<>(casualties);
        List<Fact> hurt = new ArrayList<>();
        Optional.ofNullable(men.remove(1)).ifPresent(harm -> hurt.add(new LeaderHurt(section.hero(), harm)));
        List<Harmed> kinds = Hits.of(List.copyOf(men.values())).harmed();
        kinds.forEach(kind -> hurt.add(new MenHurt(kind.men(), kind.harm(), kind.equals(kinds.get(0)))));
        return new OwnCasualties(hurt);
    }
}
