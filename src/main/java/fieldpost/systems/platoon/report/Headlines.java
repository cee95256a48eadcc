package fieldpost.systems.platoon.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.view.Contact;
import fieldpost.engine.view.News;
import fieldpost.engine.view.Observation.Topic;
import fieldpost.engine.view.RequestOutcome;
import fieldpost.engine.wording.Fact;
import fieldpost.engine.wording.Words;
import fieldpost.systems.platoon.report.HeadlineFacts.BrokenInto;
import fieldpost.systems.platoon.report.HeadlineFacts.Cleared;
import fieldpost.systems.platoon.report.HeadlineFacts.DrivenOut;
import fieldpost.systems.platoon.report.HeadlineFacts.EnemyInStrength;
import fieldpost.systems.platoon.report.HeadlineFacts.EnemySeen;
import fieldpost.systems.platoon.report.HeadlineFacts.FirstSighting;
import fieldpost.systems.platoon.report.HeadlineFacts.Foothold;
import fieldpost.systems.platoon.report.HeadlineFacts.Kills;
import fieldpost.systems.platoon.report.HeadlineFacts.OwnFireFell;
import fieldpost.systems.platoon.report.HeadlineFacts.OwnLosses;
import fieldpost.systems.platoon.report.HeadlineFacts.Reached;
import fieldpost.systems.platoon.report.HeadlineFacts.RequestRefused;
import fieldpost.systems.platoon.report.HeadlineFacts.TookGround;
import fieldpost.systems.platoon.rules.OpsheetType;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitKind;
import fieldpost.systems.platoon.staff.BattleFacts.FireSource;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.Intelligence;
import fieldpost.systems.platoon.staff.Plan;
import fieldpost.systems.platoon.staff.SideJournal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What changed most in a turn: ground won and lost, losses, support refused, and the enemy newly seen. */
record Headlines(Headquarters hq, int turn) {
    /** A company, or four vehicles. */
    private static final int IN_STRENGTH = 12;

    List<News> all() {
        List<News> headlines = new ArrayList<>();
        for (Plan plan : hq.plans().where(each -> !each.isPending())) {
            headlines.add(News.headline(plan.formation(), ground(plan)));
        }
        for (String formation : hq.side().formationIds()) {
            headlines.add(News.headline(
                    formation,
                    assaults(formation),
                    losses(formation),
                    kills(formation),
                    ownFire(formation, FireSource.OWN_ARTILLERY),
                    ownFire(formation, FireSource.OWN_AIRCRAFT)));
        }
        headlines.addAll(refusals());
        headlines.addAll(sightings());
        return headlines;
    }

    private Hex startOf(Unit unit) {
        return hq.journal().trail(unit).stream().findFirst().orElse(unit.hex());
    }

    private @Nullable Fact ground(Plan plan) {
        Area objective = plan.sheet().objectiveArea();
        Words name = plan.sheet().objectiveName();
        List<Unit> own = hq.roster()
                .of(plan.formation(), unit -> unit.isOnMap() || hq.journal().losses(unit) > 0);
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
            return wasThere && (isContested || lostAHex) ? new DrivenOut(name) : null;
        } else if (lostAHex) {
            return new BrokenInto(name);
        } else if (isContested && (!wasThere || wonAHex)) {
            return new Foothold(name, wasThere);
        } else if (wonAHex
                || (!isContested
                        && wasThere
                        && turn > 0
                        && plan.type() == OpsheetType.ATTACK
                        && plan.hasJustSwept(objective))) {
            return new Cleared(name);
        }
        return wasThere ? null : new Reached(hq.namesOf(there), name);
    }

    /** Those on an objective are told with its ground. */
    private @Nullable Fact assaults(String formation) {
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
        return won.isEmpty() ? null : new TookGround(new PlaceSummary(hq).places(won));
    }

    /** A plan may have counted on that fire. The reason stands with the request. */
    private List<News> refusals() {
        return hq.journal().outcomes().stream()
                .filter(request -> request.status() == RequestOutcome.Status.REFUSED)
                .map(request ->
                        News.of(Topic.HEADLINE, request.formation(), new RequestRefused(request.id(), request.what())))
                .toList();
    }

    private @Nullable Fact losses(String formation) {
        List<Unit> hit = hq.roster().of(formation, unit -> hq.journal().losses(unit) > 0);
        if (hit.isEmpty()) {
            return null;
        }
        int vehicles = hit.stream()
                .filter(Unit::isVehicle)
                .mapToInt(hq.journal()::losses)
                .sum();
        int steps = hit.stream().mapToInt(hq.journal()::losses).sum() - vehicles;
        return new OwnLosses(
                steps,
                vehicles,
                hit.stream().filter(Unit::isLost).map(Unit::toString).toList());
    }

    /** The commander who asked for the fire can lift it, so he must not have to look for this. */
    private @Nullable Fact ownFire(String formation, FireSource source) {
        List<Unit> hit = hq.roster()
                .of(
                        formation,
                        unit -> hq.journal().incoming().stream()
                                .anyMatch(fire ->
                                        fire.source() == source && fire.units().contains(unit)));
        return hit.isEmpty() ? null : new OwnFireFell(source, hq.namesOf(hit));
    }

    private @Nullable Fact kills(String formation) {
        long kills = hq.journal().shootings().stream()
                .filter(shooting -> shooting.killedAVehicle()
                        && shooting.firers().get(0).formation().equals(formation))
                .count();
        return kills == 0 ? null : new Kills((int) kills);
    }

    private List<News> sightings() {
        PlaceSummary where = new PlaceSummary(hq);
        List<Contact> known = hq.intelligence().contacts();
        List<Contact> fresh = known.stream()
                .filter(contact -> turn == 0 || hq.journal().isNew(contact.id()))
                .toList();
        List<News> sightings = new ArrayList<>();
        byKind(fresh).forEach((kind, contacts) -> {
            sightings.add(News.of(Topic.ENEMY, "", new EnemySeen(where.force(kind, contacts), true)));
            if (Math.min(Intelligence.weight(contacts), hq.intelligence().growth(kind)) >= IN_STRENGTH
                    && fresh.size() < known.size()) {
                sightings.add(News.of(Topic.HEADLINE, "", new EnemyInStrength(where.force(kind, contacts))));
            }
        });
        byKind(known.stream()
                        .filter(contact ->
                                !fresh.contains(contact) && hq.journal().wasFoundAgain(contact.id()))
                        .toList())
                .forEach((kind, contacts) ->
                        sightings.add(News.of(Topic.ENEMY, "", new EnemySeen(where.force(kind, contacts), false))));
        if (!fresh.isEmpty() && fresh.size() == known.size()) {
            sightings.add(News.of(Topic.HEADLINE, "", new FirstSighting(where.enemies(fresh))));
        }
        return sightings;
    }

    private static Map<UnitKind, List<Contact>> byKind(List<Contact> contacts) {
        return contacts.stream().collect(groupingBy(UnitKind::of, TreeMap::new, toList()));
    }
}
