package fieldpost.systems.platoon.report;

import static fieldpost.systems.platoon.report.StoryLine.say;

import fieldpost.engine.view.Contact;
import fieldpost.engine.wording.Fact;
import fieldpost.systems.platoon.report.StoryFacts.CameUnderFire;
import fieldpost.systems.platoon.report.StoryFacts.Engaged;
import fieldpost.systems.platoon.report.StoryFacts.FiredBlind;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.SideJournal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The fire that one company gave and took, assaults apart. */
record CompanyFirefights(Headquarters hq, List<Unit> units) {

    List<SideJournal.Shooting> shootings() {
        return hq.journal().shootings().stream()
                .filter(shooting -> involves(shooting.firers()))
                .toList();
    }

    /** Fire given to and taken from the same enemy is told as one firefight. */
    List<StoryLine> tell() {
        List<SideJournal.Shooting> ranged =
                shootings().stream().filter(shooting -> !shooting.inAssault()).toList();
        List<SideJournal.Shooting> aimed =
                ranged.stream().filter(shooting -> shooting.target() != null).toList();
        List<SideJournal.Shooting> blind =
                ranged.stream().filter(shooting -> shooting.target() == null).toList();
        List<SideJournal.Incoming> taken = hq.journal().incoming().stream()
                .filter(fire -> involves(fire.units()) && !fire.inAssault())
                .toList();
        List<Contact> targets = lastOfEach(aimed.stream().map(SideJournal.Shooting::target));
        Predicate<SideJournal.Incoming> isReturned = fire -> fire.from() != null
                && targets.stream()
                        .anyMatch(target -> target.id().equals(fire.from().id()));

        List<StoryLine> parts = new ArrayList<>();
        if (!aimed.isEmpty()) {
            List<SideJournal.Incoming> returned =
                    taken.stream().filter(isReturned).toList();
            int kills = (int)
                    aimed.stream().filter(SideJournal.Shooting::killedAVehicle).count();
            SideJournal.Effect effect = Collections.max(
                    aimed.stream().map(SideJournal.Shooting::effect).toList());
            List<Unit> engaged =
                    where(unit -> firers(aimed).contains(unit) || hit(returned).contains(unit));
            parts.addAll(say(
                    engaged, new Engaged(new PlaceSummary(hq).enemies(targets), !returned.isEmpty(), kills, effect)));
        }
        parts.addAll(say(
                firers(blind),
                new FiredBlind(new PlaceSummary(hq)
                        .places(blind.stream().map(SideJournal.Shooting::hex).toList()))));
        parts.addAll(incoming(taken.stream().filter(isReturned.negate()).toList()));
        return parts;
    }

    /** A contact that was fired on as it moved is named once, where it was last. */
    private static List<Contact> lastOfEach(Stream<@Nullable Contact> contacts) {
        Map<String, Contact> last = new LinkedHashMap<>();
        contacts.filter(Objects::nonNull).forEach(contact -> last.put(contact.id(), contact));
        return List.copyOf(last.values());
    }

    private List<Unit> firers(List<SideJournal.Shooting> shootings) {
        return where(unit ->
                shootings.stream().anyMatch(shooting -> shooting.firers().contains(unit)));
    }

    private List<Unit> hit(List<SideJournal.Incoming> fires) {
        return where(unit -> fires.stream().anyMatch(fire -> fire.units().contains(unit)));
    }

    private List<StoryLine> incoming(List<SideJournal.Incoming> fires) {
        List<Contact> seen = lastOfEach(fires.stream().map(SideJournal.Incoming::from));
        List<Fact> sources = new ArrayList<>(fires.stream()
                .filter(fire -> fire.from() == null)
                .map(SideJournal.Incoming::source)
                .distinct()
                .toList());
        if (!seen.isEmpty()) {
            sources.add(new PlaceSummary(hq).enemies(seen));
        }
        return say(hit(fires), new CameUnderFire(sources));
    }

    private boolean involves(List<Unit> others) {
        return others.stream().anyMatch(units::contains);
    }

    private List<Unit> where(Predicate<Unit> test) {
        return units.stream().filter(test).toList();
    }
}
