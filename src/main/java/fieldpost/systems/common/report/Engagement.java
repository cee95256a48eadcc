package fieldpost.systems.common.report;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;

import fieldpost.engine.items.Items;
import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.HexMap;
import fieldpost.engine.view.Contact;
import fieldpost.engine.view.MapMark;
import fieldpost.engine.view.News;
import fieldpost.engine.view.Observation.Topic;
import fieldpost.engine.view.StrengthUnit;
import fieldpost.engine.wording.Fact;
import fieldpost.engine.wording.Gazetteer;
import fieldpost.engine.wording.Paragraph;
import fieldpost.engine.wording.Words;
import fieldpost.systems.common.report.ReportFacts.Capitalised;
import fieldpost.systems.common.report.ReportFacts.Met;
import fieldpost.systems.common.report.ReportFacts.Numbered;
import fieldpost.systems.common.report.ReportFacts.Others;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The troops of one formation that fought the same enemy or over the same ground. The first had most to do with it. */
public record Engagement(List<Combatant> combatants) {
    private static final int SAME_GROUND = 3;
    /** What it counts for, beside the losses, when engagements are ranked. */
    private static final int CLOSE_COMBAT = 5;

    private static final int MOST_NAMED = 3;
    private static final int MOST_NUMBERED = 3;

    /** The costliest first. */
    static List<Engagement> among(List<Combatant> all) {
        List<Combatant> left = new ArrayList<>(all);
        left.sort(comparing(Combatant::part).thenComparingInt(Combatant::lost).reversed());
        List<Engagement> engagements = new ArrayList<>();
        while (!left.isEmpty()) {
            // Measured from its first combatant alone, or a whole front would be one engagement.
            Combatant first = left.get(0);
            List<Combatant> together = left.stream()
                    .filter(other -> first.foughtBeside(other, SAME_GROUND))
                    .toList();
            left.removeIf(other -> first.foughtBeside(other, SAME_GROUND));
            engagements.add(new Engagement(together));
        }
        engagements.sort(comparingInt(Engagement::weight).reversed());
        return engagements;
    }

    private int weight() {
        return lost() + combatants.size() + (isClose() ? CLOSE_COMBAT : 0);
    }

    private boolean isClose() {
        return part().compareTo(Combatant.Part.DEFENDED) >= 0;
    }

    String formation() {
        return combatants.get(0).formation();
    }

    private Hex hex() {
        return combatants.get(0).hex();
    }

    private int lost() {
        return Items.sum(combatants, Combatant::lost);
    }

    private Combatant.Part part() {
        Combatant.Part part = combatants.get(0).part();
        for (int i = 1; i < combatants.size(); i++) {
            part = part.and(combatants.get(i).part());
        }
        return part;
    }

    /** Where some closed with the enemy, their fortune is the engagement's. */
    private Combatant.Fortune fortune() {

        return combatants.stream()
                .filter(each -> !isClose() || each.part() == part())
                .map(Combatant::fortune)
                .reduce(Combatant.Fortune::and)
                .orElseThrow();
    }

    private List<Contact> foes() {
        Map<String, Contact> byId = new LinkedHashMap<>();
        combatants.forEach(each -> each.foes().forEach(foe -> byId.merge(foe.id(), foe, Combatant.STRONGER)));
        return List.copyOf(byId.values());
    }

    private List<Fact> who() {
        return few(combatants.stream().map(Combatant::name).distinct().toList());
    }

    /** A long list of names says less than the first two and a number. */
    static List<Fact> few(List<Words> names) {
        return few(names, MOST_NAMED);
    }

    /** At most so many parts, of which the last may be the number of the rest. */
    public static List<Fact> few(List<Words> names, int most) {
        return names.size() <= most
                ? List.copyOf(names)
                : Items.join(List.copyOf(names.subList(0, most - 1)), List.of(new Others(names.size() - most + 1)));
    }

    /** A few enemies go by their numbers too, as on the map. */
    static Fact numbered(List<Contact> contacts, StrengthUnit unit) {
        return contacts.size() > MOST_NUMBERED
                ? unit.estimate(contacts)
                : new Numbered(
                        unit.estimate(contacts),
                        contacts.stream().map(Contact::id).toList());
    }

    News gist(HexMap map, StrengthUnit unit) {
        Fact enemy = foes().isEmpty() ? Words.NONE : unit.estimate(foes());
        Fact met = new Met(
                who(), part(), enemy, fortune(), Gazetteer.where(map, hex()), lost() == 0 ? null : unit.count(lost()));
        return News.of(Topic.GIST, formation(), met).at(hex());
    }

    /** @param effect what the enemy was seen to suffer, if the accounts do not tell it */
    News story(HexMap map, StrengthUnit unit, @Nullable Fact effect) {
        Fact enemy = foes().isEmpty() ? Words.NONE : numbered(foes(), unit);
        List<Fact> sentences =
                new ArrayList<>(Paragraph.of(new Met(who(), part(), enemy, fortune(), null, null), effect)
                        .sentences());
        combatants.forEach(each -> sentences.add(each.account()));
        return News.paragraph(Topic.STORY, formation(), sentences.toArray(Fact[]::new))
                .about(new Capitalised(Gazetteer.where(map, hex())))
                .at(hex())
                .explainedBy(combatants.stream()
                        .flatMap(each -> each.workings().stream())
                        .toList());
    }

    Stream<MapMark> losses() {
        SortedMap<Hex, Integer> losses = new TreeMap<>();
        combatants.forEach(each -> each.losses().forEach((hex, lost) -> losses.merge(hex, lost, Integer::sum)));
        return losses.entrySet().stream()
                .map(loss ->
                        MapMark.over(MapMark.Kind.LOSS, formation(), "−" + loss.getValue(), Area.of(loss.getKey())));
    }
}
