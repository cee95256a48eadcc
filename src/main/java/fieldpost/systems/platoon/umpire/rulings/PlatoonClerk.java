package fieldpost.systems.platoon.umpire.rulings;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import fieldpost.engine.ProposedRuling;
import fieldpost.engine.Ruling;
import fieldpost.engine.RulingTopic;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Names;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.rules.Finding;
import fieldpost.engine.view.Contact;
import fieldpost.engine.view.OwnUnit;
import fieldpost.engine.view.RequestOutcome;
import fieldpost.engine.view.ReturnedOpsheet;
import fieldpost.engine.view.SideView;
import fieldpost.systems.common.umpire.CommonClerk;
import fieldpost.systems.platoon.rules.HouseRule;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitKind;
import fieldpost.systems.platoon.rules.orders.OrderSyntax;
import fieldpost.systems.platoon.staff.ContactCounts;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.check.OrderIntake;
import fieldpost.systems.platoon.staff.check.OrderRulings;
import fieldpost.systems.platoon.umpire.battlefield.Battlefield;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Words the platoon system's rulings for the referee. */
public final class PlatoonClerk extends CommonClerk {

    /** Taking in orders changes a field, so each such question gets a fresh one. */
    private final Supplier<Battlefield> fields;

    private final Battlefield field;
    private final List<Ruling> rulings;

    public PlatoonClerk(Supplier<Battlefield> fields, Function<String, SideView> views, List<Ruling> rulings) {
        super(OrderSyntax.GRAMMAR, RulingSyntax.GRAMMAR, views);
        this.fields = fields;
        this.field = fields.get();
        this.rulings = rulings;
    }

    @Override
    public List<Finding> findings(String side, List<Submission> orders) {
        Battlefield scratch = fields.get();
        PlatoonRulings referee = new PlatoonRulings(scratch);
        referee.hear(rulings);
        Headquarters hq = scratch.army(side).hq();
        new OrderIntake(hq, referee.verdicts()).take(orders);
        return List.copyOf(hq.journal().findings());
    }

    @Override
    public List<RulingTopic> matters(String side, List<Submission> orders) {
        Headquarters hq = field.army(side).hq();
        return Stream.of(super.matters(side, orders).stream(), standoffs(hq), reinforcements(hq))
                .flatMap(matters -> matters)
                .toList();
    }

    @Override
    public List<ProposedRuling> on(String side, OwnUnit unit) {
        // Rulings come before the turn is played, so a unit that arrives in it is still a reinforcement.
        if (field.army(side).hq().roster().named(unit.id()).stream().noneMatch(Unit::isOnMap)) {
            return onReinforcement(side, unit.id());
        }
        return List.of(
                propose("Move", "place", side, unit.id()),
                propose("Change", "change", side, unit.id()),
                propose("Remove", "remove", side, unit.id()));
    }

    @Override
    public List<ProposedRuling> on(String side, Contact contact) {
        ProposedRuling estimate =
                propose("Edit the estimate", "estimate", side, contact.id(), String.valueOf(contact.strength()));
        return Stream.concat(Stream.of(estimate), weighing(side, contact, "Rule it"))
                .toList();
    }

    @Override
    public List<ProposedRuling> on(String side, RequestOutcome request) {
        return List.of(
                request.status() == RequestOutcome.Status.GRANTED
                        ? propose("Refuse it", "refuse", side, request.id())
                        : propose("Grant it", "grant", side, request.id()));
    }

    @Override
    public List<ProposedRuling> on(String side, Hex hex) {
        String at = field.label(hex);
        // The nearest of the side's own is the likeliest model for a new unit.
        Optional<Unit> model = field.army(side).hq().roster().onMap().stream()
                .min(Comparator.comparingInt(unit -> unit.hex().distanceTo(hex)));
        String formation = model.map(Unit::formation).orElse("");
        String type = model.map(unit -> unit.type().key()).orElse("");
        return List.of(
                propose("Add a unit", "reinforce", side, formation, "", type, at, comingTurn()),
                propose("Plant a false contact", "plant", side, Names.of(UnitKind.INFANTRY), at),
                field.army(side).minefields().hexes().contains(hex)
                        ? propose("Remove the minefield", "unmine", side, at)
                        : propose("Place a minefield", "mine", side, at));
    }

    @Override
    public Optional<ProposedRuling> waiving(Finding finding) {
        PlatoonRulings referee = new PlatoonRulings(field);
        referee.hear(rulings);
        return finding.isError()
                        && OrderRulings.WAIVABLE.contains(finding.rule())
                        && HouseRule.CATALOGUE
                                .find(finding.rule())
                                .filter(field.rules().allowsStatementsOf())
                                .isPresent()
                        && !referee.verdicts()
                                .waivers()
                                .contains(new OrderRulings.Waiver(finding.seat(), finding.rule()))
                ? Optional.of(propose("Waive", "waive", finding.seat(), finding.rule()))
                : Optional.empty();
    }

    @Override
    public Optional<ReturnedOpsheet> returnedBy(Ruling ruling) {
        PlatoonRulings referee = new PlatoonRulings(field);
        referee.hear(List.of(ruling));
        return referee.verdicts().returned().stream().findFirst();
    }

    private Stream<RulingTopic> standoffs(Headquarters hq) {
        return hq.roster().where(unit -> unit.isOnMap() && hq.standoffs().turnsOf(unit) > 0).stream()
                .map(hq.standoffs()::comrades)
                .distinct()
                .map(company -> standoff(hq, company));
    }

    private RulingTopic standoff(Headquarters hq, List<Unit> company) {
        List<Contact> faced = hq.intelligence().spotted().stream()
                .filter(contact ->
                        company.stream().anyMatch(unit -> hq.facedBy(unit).contains(contact)))
                .toList();
        String enemy = faced.stream()
                .map(contact -> " " + contact.id() + " is " + contact.kind() + " at "
                        + hq.map().label(contact.hex()) + ", put at " + contact.strength() + " steps.")
                .collect(joining());
        return new RulingTopic(
                RulingTopic.Kind.CONTACT,
                company.get(0).formation(),
                "Significant contact: " + hq.nameOf(company),
                "Turn " + hq.standoffs().turnsOf(company.get(0)) + " of " + ContactCounts.TURNS + "." + enemy,
                faced.stream()
                        .flatMap(contact -> weighing(hq.side().id(), contact, "Rule " + contact.id()))
                        .toList());
    }

    private Stream<ProposedRuling> weighing(String side, Contact contact, String verb) {
        return Stream.of("significant", "insignificant")
                .map(weight -> propose(verb + " " + weight, "contact", side, contact.id(), weight));
    }

    private Stream<RulingTopic> reinforcements(Headquarters hq) {
        return hq.roster().where(Unit::isPromised).stream()
                .collect(groupingBy(
                        unit -> unit.company().isEmpty() ? unit.id() : unit.company(), LinkedHashMap::new, toList()))
                .entrySet()
                .stream()
                .map(batch -> {
                    Unit first = batch.getValue().get(0);
                    return new RulingTopic(
                            RulingTopic.Kind.REINFORCEMENT,
                            first.formation(),
                            hq.side().name() + ": " + hq.nameOf(batch.getValue()),
                            "Promised for turn " + first.arrives() + " at " + field.label(first.hex()) + ".",
                            onReinforcement(hq.side().id(), batch.getKey()));
                });
    }

    private List<ProposedRuling> onReinforcement(String side, String who) {
        return List.of(
                propose("Another turn", "arrive", side, who),
                propose("Another hex", "place", side, who),
                propose("Cancel", "withhold", side, who));
    }

    private String comingTurn() {
        return String.valueOf(Math.max(1, field.turn()));
    }
}
