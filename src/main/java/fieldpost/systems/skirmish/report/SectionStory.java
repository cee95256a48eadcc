package fieldpost.systems.skirmish.report;

import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Names;
import fieldpost.engine.rules.Working;
import fieldpost.engine.view.MapMark;
import fieldpost.engine.view.Observation;
import fieldpost.systems.skirmish.rules.Section;
import fieldpost.systems.skirmish.rules.Wound;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;

/** One section’s turn. Doings of one kind share a sentence, where the first stood; its losses and its morale come last. */
final class SectionStory {
    private final Section section;
    private final Map<String, String> sentences = new LinkedHashMap<>();
    private final Map<String, List<Wound>> dealt = new HashMap<>();
    private final Map<String, Integer> jams = new HashMap<>();
    private final Map<String, String> firers = new LinkedHashMap<>();
    private final Map<Integer, SkirmishJournal.Casualty> casualties = new HashMap<>();
    private final List<Working> workings = new ArrayList<>();
    private final List<Hex> trail = new ArrayList<>();
    private boolean wasInDanger;
    private String ending = "";

    SectionStory(Section section) {
        this.section = section;
    }

    void note(String sentence) {
        sentences.put("note " + sentences.size(), sentence);
    }

    void explain(Working working) {
        workings.add(working);
    }

    void end(String sentence) {
        ending = sentence;
    }

    void moved(String verb, String place, List<Hex> path) {
        // A later move comes last, or the story would end somewhere that the section has left.
        sentences.remove(verb);
        sentences.put(verb, verb + " to " + place + ".");
        trail.addAll(trail.isEmpty() ? path : path.subList(1, path.size()));
    }

    void fired(String verb, String contact, String name, List<Wound> shots, int jammed) {
        String key = verb + " at " + contact;
        List<Wound> all = deal(key, shots);
        int allJams = jams.merge(key, jammed, Integer::sum);
        sentences.put(
                key,
                verb + " " + Names.count(all.size(), "shot") + " at " + name + ": "
                        + SkirmishJournal.tally(all, "no hits")
                        + (allJams == 0 ? "." : "; " + Names.count(allJams, "shot") + " jammed."));
    }

    void firedOn(String contact, String name, List<SkirmishJournal.Casualty> hit) {
        firers.put(contact, name);
        sentences.put("under fire", "Came under fire from " + Names.list(List.copyOf(firers.values()), "and") + ".");
        suffer(hit);
    }

    void fought(String foe, List<SkirmishJournal.Casualty> beaten, List<Wound> blows) {
        String key = "with " + foe;
        String theirs = SkirmishJournal.tally(deal(key, blows), "");
        sentences.put(key, "Fought " + foe + " hand to hand" + (theirs.isEmpty() ? "." : ", and left " + theirs + "."));
        suffer(beaten);
    }

    private List<Wound> deal(String key, List<Wound> harms) {
        List<Wound> all = dealt.computeIfAbsent(key, first -> new ArrayList<>());
        all.addAll(harms);
        return all;
    }

    /** Each man counts once, under the worst that befell him. */
    private void suffer(List<SkirmishJournal.Casualty> more) {
        wasInDanger = true;
        more.forEach(one -> casualties.merge(
                one.man(), one, BinaryOperator.maxBy(Comparator.comparing(SkirmishJournal.Casualty::harm))));
    }

    Stream<Wound> dealt() {
        return dealt.values().stream().flatMap(List::stream);
    }

    Optional<MapMark> trail() {
        return trail.size() > 1
                ? Optional.of(MapMark.along(MapMark.Kind.TRAIL, section.badge().formation(), "", trail))
                : Optional.empty();
    }

    Observation told() {
        List<String> all = new ArrayList<>(sentences.values());
        all.addAll(List.of(losses(), ending));
        all.removeIf(String::isEmpty);
        return new Observation(
                Observation.Topic.STORY,
                section.badge().formation(),
                section.name(),
                String.join(" ", all),
                List.copyOf(workings));
    }

    private String losses() {
        if (casualties.isEmpty()) {
            return wasInDanger ? "None of its own was hurt." : "";
        }
        List<String> parts = new ArrayList<>();
        Optional.ofNullable(casualties.get(1))
                .ifPresent(leader ->
                        parts.add(leader.who() + " was " + leader.harm().words()));
        List<Wound> men = casualties.values().stream()
                .filter(one -> one.man() > 1)
                .map(SkirmishJournal.Casualty::harm)
                .toList();
        List<Wound> kinds = SkirmishJournal.worstFirst().filter(men::contains).toList();
        for (Wound harm : kinds) {
            int count = Collections.frequency(men, harm);
            parts.add((harm == kinds.get(0) ? SkirmishJournal.men(count) : String.valueOf(count))
                    + (count == 1 ? " was " : " were ")
                    + harm.words());
        }
        return "Of its own, " + Names.list(parts, "and") + ".";
    }
}
