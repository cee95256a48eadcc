package fieldpost.systems.platoon.report;

import fieldpost.engine.items.Items;
import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.view.News;
import fieldpost.engine.view.Observation.Topic;
import fieldpost.engine.view.RequestOutcome;
import fieldpost.engine.wording.Fact;
import fieldpost.engine.wording.Words;
import fieldpost.systems.platoon.report.HeadlineFacts.BrokenInto;
import fieldpost.systems.platoon.report.HeadlineFacts.Cleared;
import fieldpost.systems.platoon.report.HeadlineFacts.DrivenOut;
import fieldpost.systems.platoon.report.HeadlineFacts.Foothold;
import fieldpost.systems.platoon.report.HeadlineFacts.OwnFireFell;
import fieldpost.systems.platoon.report.HeadlineFacts.Reached;
import fieldpost.systems.platoon.report.HeadlineFacts.RequestRefused;
import fieldpost.systems.platoon.report.HeadlineFacts.Retake;
import fieldpost.systems.platoon.rules.OpsheetType;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.staff.BattleFacts.FireSource;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.Plan;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What changed most in a turn: ground won and lost, fire that fell on friends, and support refused. */
record Headlines(Headquarters hq, int turn) {

    List<News> all() {
        List<News> headlines = new ArrayList<>();
        for (Plan plan : hq.plans().where(each -> !each.isPending())) {
            Fact change = ground(plan);
            headlines.add(News.paragraph(Topic.HEADLINE, plan.formation(), change));
            if (change instanceof DrivenOut lost) {
                headlines.add(News.of(Topic.DECISION, plan.formation(), new Retake(lost.place())));
            }
        }
        for (String formation : hq.side().formationIds()) {
            headlines.add(News.paragraph(Topic.HEADLINE, formation, ownFire(formation, FireSource.OWN_ARTILLERY)));
            headlines.add(News.paragraph(Topic.HEADLINE, formation, ownFire(formation, FireSource.OWN_AIRCRAFT)));
        }
        // A plan may have counted on that fire. The reason stands with the request.
        hq.journal().outcomes().stream()
                .filter(request -> request.status() == RequestOutcome.Status.REFUSED)
                .forEach(request -> headlines.add(News.of(
                        Topic.HEADLINE, request.formation(), new RequestRefused(request.id(), request.what()))));
        return headlines;
    }

    private Hex startOf(Unit unit) {
        return hq.journal().trail(unit).isEmpty()
                ? unit.hex()
                : hq.journal().trail(unit).get(0);
    }

    private @Nullable Fact ground(Plan plan) {
        Area objective = plan.objective();
        Words name = plan.sheet().objectiveName();
        List<Unit> own = hq.roster()
                .of(plan.formation(), unit -> unit.isOnMap() || hq.journal().losses(unit) > 0);
        boolean wasThere = own.stream().anyMatch(unit -> objective.contains(startOf(unit)));
        List<Unit> there = own.stream()
                .filter(unit -> unit.isOnMap() && objective.contains(unit.hex()))
                .toList();
        boolean isContested = !hq.intelligence().in(objective).isEmpty();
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

    /** The commander who asked for the fire can lift it, so he must not have to look for this. */
    private @Nullable Fact ownFire(String formation, FireSource source) {
        List<Unit> hit = hq.roster()
                .of(formation, unit -> Items.any(hq.journal().incomingOn(unit), fire -> fire.source() == source));
        return hit.isEmpty() ? null : new OwnFireFell(source, hq.namesOf(hit));
    }
}
