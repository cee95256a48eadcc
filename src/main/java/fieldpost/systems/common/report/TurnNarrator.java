package fieldpost.systems.common.report;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import fieldpost.engine.map.Hex;
import fieldpost.engine.map.HexMap;
import fieldpost.engine.view.Contact;
import fieldpost.engine.view.MapMark;
import fieldpost.engine.view.News;
import fieldpost.engine.view.Observation.Topic;
import fieldpost.engine.view.ReportHeading;
import fieldpost.engine.wording.Fact;
import fieldpost.engine.wording.Gazetteer;
import fieldpost.systems.common.report.ReportFacts.Battered;
import fieldpost.systems.common.report.ReportFacts.Faced;
import fieldpost.systems.common.report.ReportFacts.OnTheMove;
import fieldpost.systems.common.report.ReportFacts.Quiet;
import fieldpost.systems.common.report.ReportFacts.Threat;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Tells a turn as every system's report does: the objectives, the engagements, the enemy and the side's own forces. */
final class TurnNarrator {

    private static final int CLOSE = 3;

    private final ReportHeading heading;
    private final HexMap map;
    private final TurnAccount turn;
    private final List<Engagement> engagements;
    private final EnemyAssessment enemy;
    private final GroundBalance ground;

    TurnNarrator(ReportHeading heading, HexMap map, List<Contact> contacts, TurnAccount turn) {
        this.heading = heading;
        this.map = map;
        this.turn = turn;
        engagements = Engagement.among(turn.combatants());
        enemy = new EnemyAssessment(map, heading, turn.contactsBefore(), contacts, turn.isNew(), turn.objectives());
        ground = new GroundBalance(
                heading,
                turn.objectives(),
                turn.holding(),
                turn.detachments().stream()
                        .flatMap(troop -> troop.units().stream())
                        .toList(),
                contacts);
    }

    /** What has happened. */
    List<News> news() {
        List<News> news = new ArrayList<>();
        Set<String> told = new HashSet<>();
        for (Engagement engagement : engagements) {
            if (told.add(engagement.formation())) {
                news.add(engagement.gist(map, heading.strength()));
            }
            news.add(engagement.story(
                    map, heading.strength(), turn.effect().apply(engagement).orElse(null)));
        }
        if (heading.turn() > 0) {
            formations().filter(told::add).flatMap(this::withoutAFight).forEach(news::add);
        }
        news.addAll(enemy.all());
        turn.detachments().forEach(troop -> news.add(troop.told(map)));
        return news;
    }

    /** What matters only if the game goes on. */
    List<News> outlook(List<MapMark> plans, List<News> told) {
        List<News> news = new ArrayList<>();
        ground.standing().ifPresent(news::add);
        ground.untaken(plans).ifPresent(news::add);
        enemy.threat(heading.side(), turn.detachments()).ifPresent(news::add);
        formations().forEach(formation -> {
            enemy.threat(formation, of(formation)).ifPresent(news::add);
            of(formation).stream()
                    .filter(Detachment::isBattered)
                    .filter(troop -> troop.gait() != Detachment.Gait.FELL_BACK)
                    .max(comparingInt(Detachment::lost))
                    .map(troop -> new Battered(
                            troop.name(), troop.strength(), heading.strength().count(troop.fullStrength())))
                    .ifPresent(question -> news.add(News.of(Topic.DECISION, formation, question)));
        });
        // An enemy close at hand is a question, if there is no other.
        Set<String> asked = Stream.concat(told.stream(), news.stream())
                .filter(each -> each.topic() == Topic.DECISION && !each.isEmpty())
                .map(News::formation)
                .collect(toSet());
        List.copyOf(news).stream()
                .filter(each -> each.fact() instanceof Threat threat
                        && threat.hexes() <= CLOSE
                        && !asked.contains(each.formation()))
                .forEach(threat -> news.add(
                        News.of(Topic.DECISION, threat.formation(), new Faced()).at(requireNonNull(threat.hex()))));
        return news;
    }

    Stream<MapMark> marks() {
        return Stream.concat(enemy.moves(), engagements.stream().flatMap(Engagement::losses));
    }

    private Stream<String> formations() {
        return heading.formations().stream().map(ReportHeading.Formation::id);
    }

    private List<Detachment> of(String formation) {
        return turn.detachments().stream()
                .filter(troop -> troop.formation().equals(formation))
                .toList();
    }

    /** Nothing, of a formation that has yet to come. */
    private Stream<News> withoutAFight(String formation) {
        List<Detachment> present =
                of(formation).stream().filter(troop -> !troop.units().isEmpty()).toList();
        List<Detachment> moved = present.stream()
                .filter(troop -> troop.gait() != Detachment.Gait.STAYED)
                .sorted(comparingInt(troop -> -troop.strength()))
                .toList();
        if (moved.isEmpty()) {
            return present.isEmpty() ? Stream.empty() : Stream.of(News.of(Topic.GIST, formation, new Quiet()));
        }
        Hex hex = moved.get(0).centre();
        List<Fact> names = Engagement.few(moved.stream().map(Detachment::name).toList());
        return Stream.of(News.of(Topic.GIST, formation, new OnTheMove(names, Gazetteer.where(map, hex)))
                .at(hex));
    }
}
