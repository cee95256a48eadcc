package fieldpost.systems.skirmish.report;

import fieldpost.fog.Contact;
import fieldpost.fog.Mark;
import fieldpost.fog.Observation;
import fieldpost.map.Area;
import fieldpost.map.Hex;
import fieldpost.map.HexMap;
import fieldpost.orders.Names;
import fieldpost.rulebook.Working;
import fieldpost.systems.skirmish.rules.Harm;
import fieldpost.systems.skirmish.rules.Man;
import fieldpost.systems.skirmish.rules.Nerve;
import fieldpost.systems.skirmish.rules.Section;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** What a side witnesses in a turn, in the words of its report. It is told of enemies only by their contacts. */
public final class Journal {
    private final HexMap map;
    private final Map<String, Story> stories = new LinkedHashMap<>();
    private final List<Observation> news = new ArrayList<>();
    private final Set<Mark> marks = new LinkedHashSet<>();

    /** A man of the side’s own, and what befell him. */
    public record Casualty(String who, Harm harm) {}

    private record Story(
            Section section,
            List<String> sentences,
            List<Working> workings,
            List<Hex> trail,
            Map<String, Exchange> exchanges) {}

    /** All that passed in one way between a section and one enemy. It is told in one sentence, where it began. */
    private record Exchange(int sentence, List<Harm> dealt, List<Casualty> suffered, List<Integer> jams) {}

    public Journal(HexMap map) {
        this.map = map;
    }

    private Story story(Section section) {
        return stories.computeIfAbsent(
                section.id(),
                id -> new Story(section, new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new HashMap<>()));
    }

    private Exchange exchange(Section section, String key) {
        Story story = story(section);
        return story.exchanges().computeIfAbsent(key, first -> {
            story.sentences().add("");
            return new Exchange(story.sentences().size() - 1, new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        });
    }

    private void retell(Section section, Exchange exchange, String sentence) {
        story(section).sentences().set(exchange.sentence(), sentence);
    }

    public void initiative(boolean isOurs) {
        news.add(Observation.of(
                Observation.Topic.STORY, "", isOurs ? "We won the initiative." : "The enemy won the initiative."));
    }

    public void note(Section section, String sentence) {
        story(section).sentences().add(sentence);
    }

    public void headline(Section section, String predicate) {
        news.add(Observation.of(
                Observation.Topic.HEADLINE, section.badge().formation(), section.name() + " " + predicate));
    }

    public void headline(String sentence) {
        news.add(Observation.of(Observation.Topic.HEADLINE, "", sentence));
    }

    public void enemy(String sentence) {
        news.add(Observation.of(Observation.Topic.ENEMY, "", sentence));
    }

    public void sighted(Contact contact) {
        enemy(contact.id() + " is sighted at " + map.describe(contact.hex()) + ": "
                + contact.kind().replace('-', ' ') + ", " + men(contact.strength()) + " seen.");
    }

    /** The path begins where the section stood. Two moves in a row are told as one. */
    public void moved(Section section, String verb, List<Hex> path) {
        Story story = story(section);
        List<String> told = story.sentences();
        if (!told.isEmpty() && told.get(told.size() - 1).startsWith(verb + " to ")) {
            told.remove(told.size() - 1);
        }
        told.add(verb + " to " + map.describe(path.get(path.size() - 1)) + ".");
        story.trail().addAll(story.trail().isEmpty() ? path : path.subList(1, path.size()));
    }

    public void fired(Section section, String verb, Contact target, List<Harm> shots, int jams, Working working) {
        Exchange fire = exchange(section, verb + " at " + target.id());
        fire.dealt().addAll(shots);
        fire.jams().add(jams);
        int fired = fire.dealt().size();
        int jammed = fire.jams().stream().mapToInt(Integer::intValue).sum();
        retell(
                section,
                fire,
                verb + " " + Names.count(fired, "shot") + " at " + name(target) + ": " + tally(fire.dealt(), "no hits")
                        + (jammed == 0 ? "." : "; " + jammed + " jammed."));
        story(section).workings().add(working);
        marks.add(
                Mark.along(Mark.Kind.OWN_FIRE, section.badge().formation(), "", List.of(section.hex(), target.hex())));
    }

    public void firedOn(Section section, Contact firer, List<Casualty> casualties) {
        Exchange fire = exchange(section, "from " + firer.id());
        fire.suffered().addAll(casualties);
        retell(
                section,
                fire,
                "Came under fire from " + name(firer) + ": " + roll(fire.suffered(), "nobody was hit") + ".");
        marks.add(
                Mark.along(Mark.Kind.ENEMY_FIRE, section.badge().formation(), "", List.of(firer.hex(), section.hex())));
    }

    public void fought(Section section, String foe, Area where, List<Casualty> casualties, List<Harm> dealt) {
        Exchange melee = exchange(section, "with " + foe);
        melee.dealt().addAll(dealt);
        melee.suffered().addAll(casualties);
        String theirs = tally(melee.dealt(), "");
        String ours = roll(melee.suffered(), "");
        retell(
                section,
                melee,
                "Fought " + foe + " hand to hand"
                        + (theirs.isEmpty() && ours.isEmpty() ? ", and neither gave way." : ".")
                        + (theirs.isEmpty() ? "" : " Theirs: " + theirs + ".")
                        + (ours.isEmpty() ? "" : " Ours: " + ours + "."));
        marks.add(Mark.over(Mark.Kind.ASSAULT, section.badge().formation(), "", where));
    }

    public void checked(Section before, Nerve after, Working working) {
        boolean rallied = after == Nerve.STEADY && before.nerve() != Nerve.STEADY;
        note(
                before,
                switch (after) {
                    case STEADY -> rallied ? "Rallied." : "Kept its nerve.";
                    case ROUTED -> "Broke and ran.";
                    default -> "Is " + (after == before.nerve() ? "still " : "now ") + after.words() + ".";
                });
        story(before).workings().add(working);
        if (after != before.nerve()) {
            headline(
                    before,
                    rallied
                            ? "has rallied."
                            : after == Nerve.ROUTED ? "has routed and left the field." : "is " + after.words() + ".");
        }
    }

    private String name(Contact contact) {
        return contact.id() + " at " + map.describe(contact.hex());
    }

    public static String men(long number) {
        return Man.MEN.count(number);
    }

    /** Such as "1 killed and 2 wounded". */
    public static String tally(List<Harm> harms, String otherwise) {
        List<String> parts = worstFirst()
                .filter(harms::contains)
                .map(harm -> Collections.frequency(harms, harm) + " " + harm.words())
                .toList();
        return parts.isEmpty() ? otherwise : Names.list(parts, "and");
    }

    /** Each man once, under the worst that befell him. */
    private static String roll(List<Casualty> casualties, String otherwise) {
        List<String> parts = new ArrayList<>();
        Set<String> named = new HashSet<>();
        worstFirst().forEach(harm -> {
            List<String> who = casualties.stream()
                    .filter(casualty -> casualty.harm() == harm)
                    .map(Casualty::who)
                    .filter(named::add)
                    .toList();
            if (!who.isEmpty()) {
                parts.add(Names.list(who, "and") + " " + harm.words());
            }
        });
        return parts.isEmpty() ? otherwise : String.join("; ", parts);
    }

    private static Stream<Harm> worstFirst() {
        return Stream.of(Harm.values()).filter(harm -> harm != Harm.NONE).sorted(Comparator.reverseOrder());
    }

    /** What the side saw its fire and steel do, such as "1 killed and 2 wounded"; empty if nobody was hurt. */
    String toll() {
        return tally(
                stories.values().stream()
                        .flatMap(story -> story.exchanges().values().stream())
                        .flatMap(exchange -> exchange.dealt().stream())
                        .filter(harm -> harm.compareTo(Harm.WOUNDED) >= 0)
                        .toList(),
                "");
    }

    List<Observation> observations() {
        return Stream.concat(
                        news.stream(),
                        stories.values().stream()
                                .map(story -> new Observation(
                                        Observation.Topic.STORY,
                                        story.section().badge().formation(),
                                        story.section().name(),
                                        String.join(" ", story.sentences()),
                                        List.copyOf(story.workings()))))
                .toList();
    }

    List<Mark> marks() {
        return Stream.concat(
                        stories.values().stream()
                                .filter(story -> story.trail().size() > 1)
                                .map(story -> Mark.along(
                                        Mark.Kind.TRAIL, story.section().badge().formation(), "", story.trail())),
                        marks.stream())
                .toList();
    }
}
