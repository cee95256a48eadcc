package fieldpost.systems.platoon.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Names;
import fieldpost.engine.view.Contact;
import fieldpost.engine.view.Observation;
import fieldpost.engine.view.Observation.Topic;
import fieldpost.engine.view.RequestOutcome;
import fieldpost.systems.platoon.rules.OpsheetType;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitKind;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.Intelligence;
import fieldpost.systems.platoon.staff.Plan;
import fieldpost.systems.platoon.staff.SideJournal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** What changed most in a turn: ground won and lost, losses, support refused, and the enemy newly seen. */
record Headlines(Headquarters hq, int turn) {
    /** A company, or four vehicles. */
    private static final int IN_STRENGTH = 12;

    List<Observation> all() {
        List<Observation> headlines = new ArrayList<>();
        for (Plan plan : hq.plans().where(each -> !each.isPending())) {
            ground(plan).ifPresent(text -> headlines.add(Observation.of(Topic.HEADLINE, plan.formation(), text)));
        }
        for (String formation : hq.side().formationIds()) {
            String toll = Stream.of(
                            assaults(formation),
                            losses(formation),
                            kills(formation),
                            ownFire(formation, SideJournal.Incoming.OWN_ARTILLERY),
                            ownFire(formation, SideJournal.Incoming.OWN_AIRCRAFT))
                    .flatMap(Optional::stream)
                    .collect(joining(" "));
            if (!toll.isEmpty()) {
                headlines.add(Observation.of(Topic.HEADLINE, formation, toll));
            }
        }
        headlines.addAll(refusals());
        headlines.addAll(sightings());
        return headlines;
    }

    private Hex startOf(Unit unit) {
        return hq.journal().trail(unit).stream().findFirst().orElse(unit.hex());
    }

    private Optional<String> ground(Plan plan) {
        Area objective = plan.sheet().objectiveArea();
        String name = plan.sheet().objectiveName();
        List<Unit> own = hq.roster()
                .where(unit -> unit.formation().equals(plan.formation())
                        && (unit.isOnMap() || hq.journal().losses(unit) > 0));
        boolean wasThere = own.stream().anyMatch(unit -> objective.contains(startOf(unit)));
        List<Unit> there = own.stream()
                .filter(unit -> unit.isOnMap() && objective.contains(unit.hex()))
                .toList();
        boolean isContested =
                hq.intelligence().contacts().stream().anyMatch(contact -> objective.contains(contact.hex()));
        boolean wonAHex = hq.journal().melees().stream()
                .anyMatch(melee -> melee.attacking() && melee.won() && objective.contains(melee.hex()));
        boolean lostAHex = hq.journal().melees().stream()
                .anyMatch(melee -> !melee.attacking() && !melee.won() && objective.contains(melee.hex()));
        if (there.isEmpty()) {
            return wasThere && (isContested || lostAHex)
                    ? Optional.of("We have been driven out of " + name + ".")
                    : Optional.empty();
        } else if (lostAHex) {
            return Optional.of("The enemy has broken into " + name + "; we still hold part of it.");
        } else if (isContested && (!wasThere || wonAHex)) {
            return Optional.of((wasThere ? "We have gained ground in " : "We have a foothold in ") + name
                    + ", but the enemy is still there.");
        } else if (wonAHex
                || (!isContested
                        && wasThere
                        && turn > 0
                        && plan.type() == OpsheetType.ATTACK
                        && plan.hasJustSwept(objective))) {
            return Optional.of(name + " is ours, and we know of no enemy left in it.");
        }
        return wasThere ? Optional.empty() : Optional.of(hq.nameOf(there) + " reached " + name + ".");
    }

    /** Those on an objective are told with its ground. */
    private Optional<String> assaults(String formation) {
        List<Plan> plans =
                hq.plans().where(plan -> !plan.isPending() && plan.formation().equals(formation));
        List<Hex> won = hq.journal().melees().stream()
                .filter(melee -> melee.attacking() && melee.won())
                .filter(melee ->
                        melee.units().stream().anyMatch(unit -> unit.formation().equals(formation)))
                .map(SideJournal.Melee::hex)
                .filter(hex -> plans.stream()
                        .noneMatch(plan -> plan.sheet().objectiveArea().contains(hex)))
                .toList();
        return won.isEmpty()
                ? Optional.empty()
                : Optional.of("We took ground by assault " + new ReportPhrases(hq).places(won) + ".");
    }

    /** A plan may have counted on that fire. The reason stands with the request. */
    private List<Observation> refusals() {
        return hq.journal().outcomes().stream()
                .filter(request -> request.status() == RequestOutcome.Status.REFUSED)
                .map(request -> Observation.of(
                        Topic.HEADLINE,
                        request.formation(),
                        "Request " + request.id() + " was refused: " + request.what() + "."))
                .toList();
    }

    private Optional<String> losses(String formation) {
        List<Unit> hit = hq.roster()
                .where(unit ->
                        unit.formation().equals(formation) && hq.journal().losses(unit) > 0);
        if (hit.isEmpty()) {
            return Optional.empty();
        }
        int vehicles = hit.stream()
                .filter(Unit::isVehicle)
                .mapToInt(hq.journal()::losses)
                .sum();
        int steps = hit.stream().mapToInt(hq.journal()::losses).sum() - vehicles;
        List<Unit> gone = hit.stream().filter(Unit::isLost).toList();
        String lost = ReportPhrases.and(Stream.of(Names.count(steps, "step"), Names.count(vehicles, "vehicle"))
                .filter(part -> !part.startsWith("0 ")));
        return Optional.of("We lost " + lost
                + (gone.isEmpty()
                        ? "."
                        : "; " + ReportPhrases.names(gone) + (gone.size() == 1 ? " is" : " are") + " gone."));
    }

    /** The commander who asked for the fire can lift it, so he must not have to look for this. */
    private Optional<String> ownFire(String formation, String source) {
        List<Unit> hit = hq.roster()
                .of(
                        formation,
                        unit -> hq.journal().incoming().stream()
                                .anyMatch(fire -> fire.source().equals(source)
                                        && fire.units().contains(unit)));
        return hit.isEmpty()
                ? Optional.empty()
                : Optional.of("Fire from " + source + " fell on " + hq.nameOf(hit) + ".");
    }

    private Optional<String> kills(String formation) {
        long kills = hq.journal().shootings().stream()
                .filter(shooting -> shooting.killedAVehicle()
                        && shooting.firers().get(0).formation().equals(formation))
                .count();
        return kills == 0
                ? Optional.empty()
                : Optional.of("We knocked out " + Names.count(kills, "enemy vehicle") + ".");
    }

    private List<Observation> sightings() {
        ReportPhrases wording = new ReportPhrases(hq);
        List<Contact> known = hq.intelligence().contacts();
        List<Contact> fresh = known.stream()
                .filter(contact -> turn == 0 || hq.journal().isNew(contact.id()))
                .toList();
        List<Observation> sightings = new ArrayList<>();
        byKind(fresh).forEach((kind, contacts) -> {
            sightings.add(Observation.of(Topic.ENEMY, "", "Newly seen: " + wording.force(kind, contacts) + "."));
            if (Math.min(Intelligence.weight(contacts), hq.intelligence().growth(kind)) >= IN_STRENGTH
                    && fresh.size() < known.size()) {
                sightings.add(Observation.of(
                        Topic.HEADLINE,
                        "",
                        "The enemy has appeared in strength: " + wording.force(kind, contacts) + "."));
            }
        });
        byKind(known.stream()
                        .filter(contact ->
                                !fresh.contains(contact) && hq.journal().wasFoundAgain(contact.id()))
                        .toList())
                .forEach((kind, contacts) -> sightings.add(Observation.of(
                        Topic.ENEMY, "", "Probably seen before: " + wording.force(kind, contacts) + ".")));
        if (!fresh.isEmpty() && fresh.size() == known.size()) {
            sightings.add(
                    Observation.of(Topic.HEADLINE, "", "The enemy has been sighted: " + wording.enemies(fresh) + "."));
        }
        return sightings;
    }

    private static Map<UnitKind, List<Contact>> byKind(List<Contact> contacts) {
        return contacts.stream().collect(groupingBy(UnitKind::of, TreeMap::new, toList()));
    }
}
