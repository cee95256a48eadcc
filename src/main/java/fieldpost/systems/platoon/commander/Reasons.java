package fieldpost.systems.platoon.commander;

import static java.util.Comparator.comparingDouble;

import fieldpost.engine.map.Area;
import fieldpost.engine.view.Contact;
import fieldpost.engine.wording.Fact;
import fieldpost.engine.wording.Words;
import fieldpost.systems.common.rules.Mission;
import fieldpost.systems.platoon.rules.UnitKind;
import fieldpost.systems.platoon.staff.Headquarters;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** Says in a few sentences what a seat believes, intends and fears. */
record Reasons(Briefing briefing, Decision decision) {

    private static final int MOST_PLACES = 3;

    /** Contacts so near to each other are one body. */
    private static final int A_BODY = 3;

    private static final int SHORT_OF_TIME = 4;

    private Headquarters hq() {
        return briefing.hq();
    }

    List<String> ofTheSide(List<Mission> missions, List<Fact> support) {
        int main = Decision.mainEffort(decision.course(), decision.troops());
        List<Fact> facts = new ArrayList<>(decision.prospects().stream()
                .limit(MOST_PLACES)
                .map(this::belief)
                .toList());
        facts.addAll(support);
        if (main == Course.RESERVE) {
            facts.add(missions.isEmpty() ? Reasoning.Remark.NO_TROOPS : Reasoning.Remark.NOTHING_WITHIN_REACH);
            return words(facts);
        }
        double share = Decision.strengthOf(decision.course().boundFor(main, decision.troops()))
                / Decision.strengthOf(decision.troops());
        String rejected = decision.rejected()
                .map(other -> Decision.mainEffort(other, decision.troops()))
                .filter(goal -> goal != Course.RESERVE)
                .map(goal -> decision.prospects().get(goal).goal().name())
                .orElse("");
        facts.add(new Reasoning.MainEffort(
                decision.prospects().get(main).goal().name(), 5 * (int) Math.round(20 * share), rejected));
        facts.add(new Reasoning.MissionsGiven(missions.stream().map(this::told).toList()));
        facts.add(fear(decision.prospects().get(main)));
        return words(facts);
    }

    private Reasoning.MissionFor told(Mission mission) {
        return new Reasoning.MissionFor(
                hq().side().nameOf(mission.formation()),
                mission.task(),
                decision.wavesOf(mission.formation()).stream()
                        .map(wave -> decision.goalOf(wave).name())
                        .toList());
    }

    List<String> ofAFormation(
            boolean standsPat, List<Intention> intentions, List<Fact> support, List<String> answered) {
        Optional<Prospect> main =
                decision.wavesOf(briefing.seat()).stream().findFirst().map(decision::prospectOf);
        List<Fact> facts = new ArrayList<>();
        if (standsPat) {
            facts.add(Reasoning.Remark.STANDING_PAT);
        } else if (intentions.isEmpty()) {
            facts.add(Reasoning.Remark.NO_TROOPS);
        } else {
            main.map(this::belief).ifPresent(facts::add);
        }
        for (Intention intention : intentions) {
            boolean isMain = !standsPat && intention.equals(intentions.get(0));
            Goal goal = intention.goal();
            facts.add(new Reasoning.Intent(
                    intention.stance(),
                    goal == null ? "" : goal.name(),
                    isMain ? List.of() : hq().namesOf(intention.units()),
                    intentions.size() > 1,
                    intention.why()));
        }
        facts.addAll(support);
        if (!answered.isEmpty()) {
            facts.add(new Reasoning.AgreedWith(
                    answered.stream().map(hq().side()::nameOf).toList()));
        }
        main.filter(any -> !standsPat).map(this::fear).ifPresent(facts::add);
        return words(facts);
    }

    private List<String> words(List<Fact> facts) {
        return facts.stream().map(fact -> Words.of(fact, hq().map()).toString()).toList();
    }

    private Fact belief(Prospect prospect) {
        return new Reasoning.Belief(
                prospect.goal().name(),
                prospect.tenure(),
                counted(contactsWhere(contact -> isAt(prospect, contact))),
                prospect.suspected() > 0 && prospect.isFoughtFor());
    }

    private static boolean isAt(Prospect prospect, Contact contact) {
        return prospect.goal().area().distanceTo(contact.hex()) <= Appreciation.AT_THE_GOAL;
    }

    private List<Contact> contactsWhere(Predicate<Contact> test) {
        return hq().intelligence().contacts().stream().filter(test).toList();
    }

    private static List<Reasoning.EnemyCount> counted(List<Contact> contacts) {
        Map<UnitKind, Integer> steps = new EnumMap<>(UnitKind.class);
        contacts.forEach(contact -> steps.merge(UnitKind.of(contact).rough(), contact.strength(), Integer::sum));
        return steps.entrySet().stream()
                .map(kind -> new Reasoning.EnemyCount(kind.getKey().name(), kind.getValue()))
                .toList();
    }

    /** The most pressing of those that hold. */
    private Fact fear(Prospect prospect) {
        Goal goal = prospect.goal();
        double friends = Strength.of(briefing.troops().stream()
                .filter(unit -> unit.isOnMap() && goal.area().distanceTo(unit.hex()) <= 2 * Appreciation.AT_THE_GOAL)
                .toList());
        List<Contact> body = strongestBodyAtLarge();
        if (isToBeTaken(prospect) && briefing.turnsLeft() <= SHORT_OF_TIME) {
            return new Reasoning.FearOfTime(goal.name(), briefing.turnsLeft());
        } else if (friends > 0 && prospect.seen() > friends) {
            return new Reasoning.FearOfOdds(goal.name());
        } else if (strengthOf(body) > friends / 5) {
            return new Reasoning.FearOfApproach(
                    counted(body),
                    Area.of(body.stream().map(Contact::hex).toList()).centre(),
                    goal.name());
        }
        if (prospect.seen() > Math.max(prospect.suspected(), friends / 2)) {
            return new Reasoning.FearOfLosses(goal.name());
        }
        return new Ground(briefing)
                .defileBefore(goal)
                .filter(any -> prospect.tenure() == Prospect.Tenure.OURS)
                .<Fact>map(hex -> new Reasoning.FearOfDefile(hex, goal.name()))
                .orElse(Reasoning.Remark.FEAR_OF_THE_UNSEEN);
    }

    /** A defence that the enemy has broken into keeps its place by staying there. */
    private boolean isToBeTaken(Prospect prospect) {
        return prospect.tenure() != Prospect.Tenure.OURS
                && hq().roster().in(prospect.goal().area()).stream()
                        .flatMap(unit -> hq().plans().of(unit).stream())
                        .noneMatch(plan -> plan.type().isDefence());
    }

    private List<Contact> strongestBodyAtLarge() {
        Predicate<Contact> isAtLarge = contact -> decision.prospects().stream().noneMatch(each -> isAt(each, contact));
        return contactsWhere(isAtLarge).stream()
                .map(contact -> hq().intelligence().near(contact.hex(), A_BODY, isAtLarge))
                .max(comparingDouble(Reasons::strengthOf))
                .orElse(List.of());
    }

    private static double strengthOf(List<Contact> contacts) {
        return contacts.stream().mapToDouble(Strength::of).sum();
    }
}
