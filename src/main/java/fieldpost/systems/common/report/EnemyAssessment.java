package fieldpost.systems.common.report;

import static java.util.Comparator.comparingDouble;
import static java.util.Comparator.comparingInt;

import fieldpost.engine.items.Items;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.HexCluster;
import fieldpost.engine.map.HexMap;
import fieldpost.engine.map.Place;
import fieldpost.engine.scenario.Objective;
import fieldpost.engine.view.Contact;
import fieldpost.engine.view.MapMark;
import fieldpost.engine.view.News;
import fieldpost.engine.view.Observation.Topic;
import fieldpost.engine.view.OwnUnit;
import fieldpost.engine.view.ReportHeading;
import fieldpost.engine.wording.Fact;
import fieldpost.engine.wording.Gazetteer;
import fieldpost.systems.common.report.ReportFacts.Capitalised;
import fieldpost.systems.common.report.ReportFacts.EnemyGroup;
import fieldpost.systems.common.report.ReportFacts.ForceAt;
import fieldpost.systems.common.report.ReportFacts.Heading;
import fieldpost.systems.common.report.ReportFacts.LostFromSight;
import fieldpost.systems.common.report.ReportFacts.NearestAt;
import fieldpost.systems.common.report.ReportFacts.Novelty;
import fieldpost.systems.common.report.ReportFacts.OldContacts;
import fieldpost.systems.common.report.ReportFacts.Threat;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a staff makes of its contacts: groups, where they are heading, what is new and what has been lost from sight. */
final class EnemyAssessment {
    private static final int TOGETHER = 3;
    /** An enemy within so many hexes threatens. */
    private static final int NEAR = 10;
    /** Of groups that are out of sight, only so many are named. */
    private static final int MOST_NAMED = 2;

    private record Group(Hex centre, List<Contact> contacts, int weight) {}

    private final HexMap map;
    private final ReportHeading heading;
    private final List<Contact> contacts;
    private final List<Objective> objectives;
    private final Map<String, Contact> before = new HashMap<>();
    private final Predicate<Contact> isNew;
    private final List<Group> inSight;

    /** @param earlier the contacts as the turn began */
    EnemyAssessment(
            HexMap map,
            ReportHeading heading,
            List<Contact> earlier,
            List<Contact> contacts,
            Predicate<Contact> isNew,
            List<Objective> objectives) {
        this.map = map;
        this.heading = heading;
        this.contacts = contacts;
        this.objectives = objectives;
        this.isNew = isNew;
        earlier.forEach(contact -> before.put(contact.id(), contact));
        inSight = groups(Contact::current);
    }

    /** The strongest first. */
    private List<Group> groups(Predicate<Contact> which) {
        List<Contact> some = Items.where(contacts, which);
        return HexCluster.of(Items.map(some, Contact::hex), TOGETHER).stream()
                .map(cluster -> group(cluster.centre(), cluster.among(some, Contact::hex)))
                .sorted(comparingInt(group -> -group.weight()))
                .toList();
    }

    private Group group(Hex centre, List<Contact> some) {
        return new Group(centre, some, heading.strength().weight(some));
    }

    List<News> all() {
        List<News> news = new ArrayList<>();
        for (Group group : inSight) {
            Fact force = Engagement.numbered(group.contacts(), heading.strength());
            news.add(News.of(Topic.ENEMY, "", new EnemyGroup(force, novelty(group), heading(group)))
                    .about(new Capitalised(Gazetteer.where(map, group.centre())))
                    .at(group.centre()));
        }
        List<Group> lost = groups(contact -> !contact.current() && age(contact) == 0);
        if (!lost.isEmpty()) {
            news.add(News.of(Topic.ENEMY, "", new LostFromSight(named(lost), unnamed(lost))));
        }
        List<Group> old = groups(contact -> !contact.current() && age(contact) > 0);
        IntSummaryStatistics ages = old.stream()
                .flatMap(group -> group.contacts().stream())
                .mapToInt(this::age)
                .summaryStatistics();
        if (!old.isEmpty()) {
            news.add(News.of(
                    Topic.ENEMY,
                    "",
                    new OldContacts(ages.getMin(), ages.getMax() > ages.getMin(), named(old), unnamed(old))));
        }
        return news;
    }

    private int age(Contact contact) {
        return Math.max(0, heading.turn() - contact.lastSeenTurn());
    }

    private List<ForceAt> named(List<Group> groups) {
        return groups.stream().limit(MOST_NAMED).map(this::forceAt).toList();
    }

    private static int unnamed(List<Group> groups) {
        return Math.max(0, groups.size() - MOST_NAMED);
    }

    private ForceAt forceAt(Group group) {
        return new ForceAt(heading.strength().estimate(group.contacts()), Gazetteer.where(map, group.centre()));
    }

    private Novelty novelty(Group group) {
        long fresh = group.contacts().stream().filter(isNew).count();
        return fresh == 0 ? Novelty.KNOWN : fresh < group.contacts().size() ? Novelty.GROWN : Novelty.NEW;
    }

    /** Where he was seen as the turn began, if that was somewhere else. */
    private Optional<Hex> origin(Contact contact) {
        return Optional.ofNullable(before.get(contact.id()))
                .filter(was -> was.current() && contact.current())
                .map(Contact::hex)
                .filter(hex -> !hex.equals(contact.hex()));
    }

    /** That of its strongest part that moved, if half of it or more did. */
    private @Nullable Heading heading(Group group) {
        List<Contact> moved = group.contacts().stream()
                .filter(contact -> origin(contact).isPresent())
                .toList();
        if (moved.isEmpty() || 2 * heading.strength().weight(moved) < group.weight()) {
            return null;
        }
        Contact lead = Collections.max(moved, comparingInt(Contact::strength));
        Hex from = origin(lead).orElseThrow();
        Gazetteer.Bearing bearing = Gazetteer.Bearing.of(map.grid(), from, lead.hex());
        String goal = objectives.stream()
                .map(Objective::place)
                .filter(place -> !place.area().contains(lead.hex())
                        && 3 * (place.area().distanceTo(from) - place.area().distanceTo(lead.hex()))
                                > 2 * from.distanceTo(lead.hex()))
                .min(comparingInt(place -> place.area().distanceTo(lead.hex())))
                .map(Place::name)
                .orElse("");
        return new Heading(bearing, goal);
    }

    /** To some troops: the group in sight that is strongest for its distance from them. */
    Optional<News> threat(String seat, List<Detachment> troops) {
        record Nearness(Group group, Detachment troop, Hex own, int hexes) {}
        List<Nearness> near = new ArrayList<>();
        for (Detachment troop : troops) {
            for (OwnUnit unit : troop.units()) {
                for (Group group : inSight) {
                    if (group.centre().distanceTo(unit.hex()) <= NEAR) {
                        near.add(new Nearness(group, troop, unit.hex(), distance(group, unit.hex())));
                    }
                }
            }
        }
        return near.stream()
                .max(comparingDouble(each -> each.group().weight() / (2.0 + each.hexes())))
                .map(worst -> {
                    boolean isClosing = worst.group().contacts().stream()
                            .anyMatch(contact -> origin(contact)
                                    .filter(from -> from.distanceTo(worst.own())
                                            > contact.hex().distanceTo(worst.own()))
                                    .isPresent());
                    Hex nearest = Collections.min(
                            worst.group().contacts().stream().map(Contact::hex).toList(),
                            comparingInt(worst.own()::distanceTo));
                    Fact force = nearest.equals(worst.group().centre())
                            ? forceAt(worst.group())
                            : new NearestAt(
                                    heading.strength().estimate(worst.group().contacts()),
                                    Gazetteer.where(map, nearest));
                    return News.of(
                                    Topic.THREAT,
                                    seat,
                                    new Threat(
                                            force, worst.hexes(), worst.troop().name(), isClosing))
                            .at(nearest);
                });
    }

    private static int distance(Group group, Hex hex) {
        int least = Integer.MAX_VALUE;
        for (Contact contact : group.contacts()) {
            least = Math.min(least, contact.hex().distanceTo(hex));
        }
        return least;
    }

    Stream<MapMark> moves() {
        return contacts.stream()
                .flatMap(contact -> origin(contact).stream()
                        .map(from -> MapMark.along(MapMark.Kind.ENEMY_MOVE, "", "", List.of(from, contact.hex()))))
                .distinct();
    }
}
