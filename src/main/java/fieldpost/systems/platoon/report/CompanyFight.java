package fieldpost.systems.platoon.report;

import fieldpost.engine.items.Items;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.HexCluster;
import fieldpost.engine.view.Contact;
import fieldpost.engine.wording.Fact;
import fieldpost.engine.wording.Paragraph;
import fieldpost.engine.wording.Words;
import fieldpost.systems.common.report.Combatant;
import fieldpost.systems.common.report.Combatant.Fortune;
import fieldpost.systems.common.report.Combatant.Part;
import fieldpost.systems.platoon.report.StoryFacts.Broke;
import fieldpost.systems.platoon.report.StoryFacts.FireEffect;
import fieldpost.systems.platoon.report.StoryFacts.FireFrom;
import fieldpost.systems.platoon.report.StoryFacts.LossCause;
import fieldpost.systems.platoon.report.StoryFacts.Losses;
import fieldpost.systems.platoon.report.StoryFacts.Unhurt;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitKind;
import fieldpost.systems.platoon.staff.BattleFacts.FireSource;
import fieldpost.systems.platoon.staff.HaltReason;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.SideJournal;
import fieldpost.systems.platoon.staff.SideJournal.Deed;
import fieldpost.systems.platoon.staff.SideJournal.Incoming;
import fieldpost.systems.platoon.staff.SideJournal.Melee;
import fieldpost.systems.platoon.staff.SideJournal.Shooting;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The fighting of those units of one company that stood together. */
final class CompanyFight {
    private static final int TOGETHER = 4;
    private static final Set<HaltReason> STOPPED_BY_THE_ENEMY =
            EnumSet.of(HaltReason.CHECKED, HaltReason.HALTED_BY_CONTACT, HaltReason.ODDS);

    private final Headquarters hq;
    private final SideJournal journal;
    private final List<Unit> units;
    private final List<Shooting> shootings;
    private final List<Incoming> incoming;
    private final List<Melee> melees;

    private CompanyFight(Headquarters hq, List<Unit> units) {
        this.hq = hq;
        this.journal = hq.journal();
        this.units = units;
        shootings = once(units, journal::shootingsBy);
        incoming = firesOn(units);
        melees = Items.where(journal.melees(), melee -> Items.any(melee.units(), units::contains));
    }

    static List<CompanyFight> of(Headquarters hq, List<Unit> company) {
        SideJournal journal = hq.journal();
        List<Unit> engaged = Items.where(
                company,
                unit -> journal.timesFiredOn(unit) > 0
                        || journal.losses(unit) > 0
                        || journal.did(unit, Deed.RAN)
                        || !journal.shootingsBy(unit).isEmpty()
                        || Items.any(journal.melees(), melee -> melee.units().contains(unit)));
        return Items.map(
                HexCluster.of(Items.map(engaged, Unit::hex), TOGETHER),
                cluster -> new CompanyFight(hq, cluster.among(engaged, Unit::hex)));
    }

    static List<Words> names(List<Unit> units) {
        return Items.map(units, unit -> Words.verbatim(unit.toString()));
    }

    /** What the fire of some was seen to do; nothing if none of them fired at an enemy in sight. */
    static Optional<Fact> effect(List<CompanyFight> fights) {
        List<Shooting> aimed = fights.stream()
                .flatMap(fight -> fight.shootings.stream())
                .filter(shooting -> shooting.target() != null)
                .distinct()
                .toList();
        int kills = (int) aimed.stream().filter(Shooting::killedAVehicle).count();
        return aimed.stream()
                .map(Shooting::effect)
                .max(Comparator.naturalOrder())
                .map(most -> new FireEffect(kills, most));
    }

    Combatant told() {
        SortedMap<Hex, Integer> losses = new TreeMap<>();
        where(unit -> journal.losses(unit) > 0)
                .forEach(unit -> losses.merge(unit.hex(), journal.losses(unit), Integer::sum));
        List<Unit> fled = where(unit -> unit.isOnMap() && journal.did(unit, Deed.RAN));
        return new Combatant(
                units.get(0).formation(),
                name(),
                ground(),
                foes(),
                part(),
                fortune(!fled.isEmpty()),
                losses,
                Paragraph.of(losses.isEmpty() ? unhurt() : losses(), fled.isEmpty() ? null : new Broke(names(fled))),
                Items.join(
                        Items.map(shootings, Shooting::working),
                        Items.map(
                                Items.where(journal.checks(), check -> units.contains(check.unit())),
                                SideJournal.Check::working)));
    }

    private Words name() {
        String company = units.get(0).company();
        return company.isEmpty() || units.size() == 1
                ? Words.and(names(units))
                : hq.side().nameOfCompany(company);
    }

    private List<Unit> where(Predicate<Unit> test) {
        return Items.where(units, test);
    }

    private List<Incoming> firesOn(List<Unit> some) {
        return once(some, journal::incomingOn);
    }

    /** What the journal has of some units. An entry about several of them counts once. */
    private static <T> List<T> once(List<Unit> units, Function<Unit, List<T>> entries) {
        List<T> all = new ArrayList<>();
        units.forEach(unit -> all.addAll(entries.apply(unit)));
        return Items.distinct(all, entry -> entry);
    }

    private Hex ground() {
        if (!melees.isEmpty()) {
            return melees.get(0).hex();
        }
        return shootings.isEmpty()
                ? (incoming.isEmpty() ? units.get(0).hex() : incoming.get(0).hex())
                : shootings.get(0).hex();
    }

    private List<Contact> foes() {
        Map<String, Contact> foes = new LinkedHashMap<>();
        for (Incoming fire : incoming) {
            meet(fire.from(), foes);
        }
        for (Shooting shooting : shootings) {
            meet(shooting.target(), foes);
        }
        return List.copyOf(foes.values());
    }

    private static void meet(@Nullable Contact foe, Map<String, Contact> foes) {
        if (foe != null) {
            foes.merge(foe.id(), foe, Combatant.STRONGER);
        }
    }

    private Part part() {
        if (melees.isEmpty()) {
            boolean isAnswered = Items.any(incoming, fire -> fire.from() != null || fire.source() == FireSource.UNSEEN);
            return Part.inFirefight(!shootings.isEmpty(), isAnswered);
        }
        return Items.any(melees, Melee::attacking) ? Part.ATTACKED : Part.DEFENDED;
    }

    private Fortune fortune(boolean someFled) {
        boolean attacked = part() == Part.ATTACKED;
        boolean wasStopped = Items.any(
                units,
                unit -> journal.reason(unit)
                        .filter(STOPPED_BY_THE_ENEMY::contains)
                        .isPresent());
        return melees.stream()
                .filter(melee -> melee.attacking() == attacked)
                .map(melee -> melee.won() ? Fortune.WON : Fortune.LOST)
                .reduce(Fortune::and)
                .orElse(someFled ? Fortune.BROKE : wasStopped ? Fortune.STOPPED : Fortune.UNDECIDED);
    }

    /** The engagement's first sentence names only those that were seen to fire. */
    private @Nullable Fact unhurt() {
        List<Incoming> unseen =
                Items.where(incoming, fire -> fire.from() == null && fire.source() != FireSource.UNSEEN);
        return unseen.isEmpty() ? null : new Unhurt(name(), sources(unseen));
    }

    private Fact losses() {
        List<Unit> hurt = where(unit -> journal.losses(unit) > 0);
        int vehicles = Items.sum(Items.where(hurt, Unit::isVehicle), journal::losses);
        return new Losses(
                name(),
                Items.sum(hurt, journal::losses) - vehicles,
                vehicles,
                causes(hurt),
                names(where(unit -> unit.isLost() && !journal.did(unit, Deed.SURRENDERED))),
                names(where(unit -> journal.did(unit, Deed.SURRENDERED))));
    }

    private List<Fact> causes(List<Unit> hurt) {
        List<Fact> causes = new ArrayList<>();
        List<Incoming> ranged =
                firesOn(hurt).stream().filter(fire -> !fire.inAssault()).toList();
        if (!ranged.isEmpty()) {
            causes.add(sources(ranged));
        }
        if (ranged.size() < firesOn(hurt).size()
                || melees.stream().anyMatch(melee -> melee.units().stream().anyMatch(hurt::contains))) {
            causes.add(LossCause.ASSAULT);
        }
        if (hurt.stream().anyMatch(journal::wasMined)) {
            causes.add(LossCause.MINES);
        }
        if (causes.isEmpty()
                && hurt.stream().anyMatch(unit -> journal.did(unit, Deed.RAN) || journal.did(unit, Deed.SURRENDERED))) {
            causes.add(LossCause.FLIGHT);
        }
        return causes;
    }

    private static FireFrom sources(List<Incoming> fires) {
        return new FireFrom(fires.stream()
                .<Fact>map(fire -> fire.from() == null ? fire.source() : UnitKind.of(fire.from()))
                .distinct()
                .toList());
    }
}
