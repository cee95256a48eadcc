package fieldpost.systems.common.commander;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Grammar;
import fieldpost.engine.orders.Names;
import fieldpost.engine.orders.Submission;
import fieldpost.systems.common.commander.CommonBriefing.Troop;
import fieldpost.systems.common.rules.Mission;
import fieldpost.systems.common.rules.MissionOrder;
import fieldpost.systems.common.rules.StandingOpsheet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes order text, and only for what is to change. */
record PostingWriter(SystemDoctrine doctrine, CommonBriefing briefing, boolean isPlain) {
    private static final Pattern OWN_NAME = Pattern.compile("(attack|defend|reserve)-\\d+");
    private static final Grammar MISSIONS = new Grammar(List.of(MissionOrder.SECTION));

    /** What the troops of one opsheet share. */
    private record Shared(Mission.Task task, List<String> clauses) {}

    String missions(List<Mission> missions) {
        return missions.stream()
                .filter(mission -> !mission.equals(briefing.book().missions().get(mission.formation())))
                .map(mission -> "mission " + mission.formation() + " " + Names.of(mission.task()) + " "
                        + words(mission.area()) + "\n")
                .collect(Collectors.joining());
    }

    /** Each gets a name that no opsheet has, so that those who stay on an old one keep it. */
    String opsheets(List<Posting> postings) {
        Map<Shared, List<String>> sheets = new LinkedHashMap<>();
        for (Posting posting : postings) {
            List<String> clauses = clauses(posting);
            if (briefing.book()
                    .of(posting.troop().id())
                    .filter(sheet -> serves(sheet, posting, clauses))
                    .isEmpty()) {
                sheets.computeIfAbsent(new Shared(posting.task(), clauses), none -> new ArrayList<>())
                        .add(posting.troop().id());
            }
        }
        Set<String> names = briefing.book().sheets().stream()
                .map(StandingOpsheet::name)
                .collect(Collectors.toCollection(HashSet::new));
        StringBuilder text = new StringBuilder();
        sheets.forEach((shared, troops) -> {
            int number = 1;
            while (!names.add(Names.of(shared.task()) + "-" + number)) {
                number++;
            }
            text.append("opsheet " + Names.of(shared.task()) + "-" + number + "\n  units " + String.join(" ", troops)
                    + "\n");
            shared.clauses().forEach(clause -> text.append("  " + clause + "\n"));
            text.append("end\n");
        });
        return text.toString();
    }

    /** An objective where the troop cannot stand would be an error, so it makes for the nearest ground where it can. */
    private List<String> clauses(Posting posting) {
        Area wanted = posting.prize().area();
        Predicate<Hex> canStand = posting.troop().canStand();
        Optional<Area> objective = wanted.stream().anyMatch(canStand)
                ? Optional.of(wanted)
                : briefing.map().whole().stream()
                        .filter(canStand)
                        .min(Comparator.comparingInt(wanted::distanceTo))
                        .map(Area::of);
        return Stream.concat(
                        objective.stream().map(area -> "objective " + words(area)),
                        doctrine.clauses(posting, isPlain).stream())
                .toList();
    }

    /** A person's opsheet is left alone while it leads to the same prize by a route of his, or holds it. */
    private boolean serves(StandingOpsheet<?> sheet, Posting posting, List<String> clauses) {
        if (OWN_NAME.matcher(sheet.name()).matches()) {
            List<String> lines = sheet.text().lines().map(String::strip).toList();
            return lines.subList(2, lines.size() - 1).equals(clauses);
        }
        Troop troop = posting.troop();
        return briefing.goalOf(troop).overlaps(posting.prize().area())
                && (posting.task() != Mission.Task.ATTACK
                        || !briefing.book().ahead(troop.id()).isEmpty());
    }

    /** By the names of places, unless those would be read as something else. */
    private String words(Area area) {
        String named = String.join(" ", briefing.map().namesOf(area));
        boolean readsBack =
                MISSIONS
                        .read(Submission.of("", 0, "mission any attack " + named), briefing.vocabulary())
                        .sound()
                        .stream()
                        .anyMatch(read -> read.order() instanceof MissionOrder order
                                && order.area().equals(area));
        return readsBack ? named : briefing.map().grid().label(area);
    }
}
