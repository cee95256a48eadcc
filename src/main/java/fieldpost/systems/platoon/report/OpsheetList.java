package fieldpost.systems.platoon.report;

import fieldpost.engine.orders.Names;
import fieldpost.engine.view.OpsheetStatus;
import fieldpost.engine.wording.Fact;
import fieldpost.engine.wording.Words;
import fieldpost.systems.common.staff.CommonFacts.InEffect;
import fieldpost.systems.platoon.report.OutlookFacts.Amending;
import fieldpost.systems.platoon.report.OutlookFacts.Ripening;
import fieldpost.systems.platoon.report.OutlookFacts.Standing;
import fieldpost.systems.platoon.report.OutlookFacts.StandingInPart;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.orders.Opsheet;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.OpsheetRipening;
import fieldpost.systems.platoon.staff.Plan;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** How each opsheet stands after a turn. An amendment that waits has an entry of its own, after its opsheet's. */
record OpsheetList(Headquarters hq, int turn) {

    List<OpsheetStatus> all() {
        return hq.plans().all().stream()
                .flatMap(plan -> Stream.concat(
                        Stream.of(plan).filter(leaderOf(plan)::equals).map(this::describe),
                        hq.plans().amendments().of(plan).map(amendment -> describe(amendment, plan)).stream()))
                .toList();
    }

    /** An opsheet that has reached only some of its units, as by a flare, is several plans but one entry. */
    private Plan leaderOf(Plan plan) {
        return hq.plans().named(plan.formation(), plan.name()).stream()
                .filter(other -> other.isActive()
                        && plan.status() != Plan.Status.FAILING
                        && other.sheet().text().equals(plan.sheet().text()))
                .findFirst()
                .orElse(plan);
    }

    private OpsheetStatus describe(Plan plan) {
        List<Unit> units = new ArrayList<>(hq.plans().members(plan));
        Fact status = status(plan);
        for (Plan part : hq.plans().named(plan.formation(), plan.name())) {
            if (!part.equals(plan) && leaderOf(part).equals(plan)) {
                List<Unit> members = hq.plans().members(part);
                status = new StandingInPart(status, hq.namesOf(members), status(part));
                units.addAll(part.isActive() ? members : List.of());
            }
        }
        return entry(plan, units, status);
    }

    private OpsheetStatus describe(Plan amendment, Plan amended) {
        Fact status = new Amending(hq.plans().amendments().waitingParts(amended), status(amendment));
        return entry(amendment, hq.plans().members(amendment), status);
    }

    private static OpsheetStatus entry(Plan plan, List<Unit> units, Fact status) {
        Opsheet sheet = plan.sheet();

        return new OpsheetStatus(
                plan.formation(),
                plan.name(),
                Names.term(sheet.type()),
                Unit.ids(units),
                sheet.objectiveName(),
                plan.isActive(),
                Words.of(status),
                sheet.text());
    }

    private Fact status(Plan plan) {
        return switch (plan.status()) {
            case ACTIVE -> new InEffect(plan.since());
            case FAILING -> Standing.FAILING;
            case RIPE -> plan.isWanted() ? Standing.RALLYING : Standing.RIPE;
            case WAITING ->
                hq.rules().command().byCards()
                        ? new CardNews(hq).status(plan)
                        : new Ripening(plan.isWanted(), new OpsheetRipening(hq, plan).likelyTurn(turn + 1));
        };
    }
}
