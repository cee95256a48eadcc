package fieldpost.systems.skirmish.report;

import fieldpost.engine.map.Hex;
import fieldpost.engine.rules.Working;
import fieldpost.engine.view.Contact;
import fieldpost.engine.view.MapMark;
import fieldpost.engine.wording.Fact;
import fieldpost.engine.wording.Paragraph;
import fieldpost.engine.wording.Words;
import fieldpost.systems.common.report.Combatant;
import fieldpost.systems.common.report.Detachment;
import fieldpost.systems.skirmish.report.SectionFacts.Ending;
import fieldpost.systems.skirmish.report.SectionFacts.Fired;
import fieldpost.systems.skirmish.report.SectionFacts.FiredOn;
import fieldpost.systems.skirmish.report.SectionFacts.HandToHand;
import fieldpost.systems.skirmish.report.SectionFacts.Harmed;
import fieldpost.systems.skirmish.report.SectionFacts.Hits;
import fieldpost.systems.skirmish.report.SectionFacts.LeaderHurt;
import fieldpost.systems.skirmish.report.SectionFacts.MenHurt;
import fieldpost.systems.skirmish.report.SectionFacts.OwnCasualties;
import fieldpost.systems.skirmish.report.SectionFacts.Pace;
import fieldpost.systems.skirmish.rules.Section;
import fieldpost.systems.skirmish.rules.SectionMorale;
import fieldpost.systems.skirmish.rules.Wound;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One section’s turn. Doings of one kind share a sentence, where the first stood; its losses and its morale come last. */
final class SectionStory {
    private record Target(String contact, boolean onOpportunity) {}

    private record Opponent(String contact) {}

    private final Section section;
    /** By what a later doing must share to be told in the same sentence. */
    private final Map<Object, Fact> sentences = new LinkedHashMap<>();

    private final Map<Object, List<Wound>> dealt = new HashMap<>();
    private final Set<String> firers = new LinkedHashSet<>();
    private final Map<String, Contact> foes = new LinkedHashMap<>();
    private final Map<Integer, Wound> casualties = new HashMap<>();
    private final List<Working> workings = new ArrayList<>();
    private final List<Hex> trail = new ArrayList<>();
    private Detachment.Gait gait = Detachment.Gait.STAYED;
    private boolean hasCharged;
    private @Nullable Hex melee;
    private boolean wasInDanger;
    private @Nullable Ending ending;

    SectionStory(Section section) {
        this.section = section;
    }

    void note(Fact sentence) {
        sentences.put(new Object(), sentence);
    }

    void end(Fact nerve, Working working) {
        ending = new Ending(nerve);
        workings.add(working);
    }

    void moved(Pace pace, List<Hex> path) {
        gait = pace == Pace.FELL_BACK ? Detachment.Gait.FELL_BACK : Detachment.Gait.MOVED;
        hasCharged |= pace == Pace.CHARGED;
        trail.addAll(trail.isEmpty() ? path : path.subList(1, path.size()));
    }

    void fired(boolean onOpportunity, Contact contact, List<Wound> shots, int jams, Working working) {
        foes.put(contact.id(), contact);
        Target target = new Target(contact.id(), onOpportunity);
        List<Wound> all = deal(target, shots);
        int allJams = jams + (sentences.get(target) instanceof Fired earlier ? earlier.jams() : 0);
        sentences.put(target, new Fired(onOpportunity, all.size(), contact.id(), Hits.of(all), allJams));
        workings.add(working);
    }

    void firedOn(Contact firer, List<SkirmishJournal.Casualty> hit) {
        firers.add(firer.id());
        foes.put(firer.id(), firer);
        sentences.put(FiredOn.class, new FiredOn(List.copyOf(firers)));
        suffer(hit);
    }

    void fought(String contact, Hex where, List<SkirmishJournal.Casualty> beaten, List<Wound> blows) {
        melee = where;
        Opponent foe = new Opponent(contact);
        sentences.put(foe, new HandToHand(contact, Hits.of(deal(foe, blows)).harmed()));
        suffer(beaten);
    }

    private List<Wound> deal(Object enemy, List<Wound> harms) {
        List<Wound> all = dealt.computeIfAbsent(enemy, first -> new ArrayList<>());
        all.addAll(harms);
        return all;
    }

    /** Each man counts once, under the worst that befell him. */
    private void suffer(List<SkirmishJournal.Casualty> more) {
        wasInDanger = true;
        more.forEach(one -> casualties.merge(one.man(), one.harm(), BinaryOperator.maxBy(Wound::compareTo)));
    }

    Stream<Wound> dealt() {
        return dealt.values().stream().flatMap(List::stream);
    }

    Optional<MapMark> trail() {
        return trail.size() > 1
                ? Optional.of(MapMark.along(MapMark.Kind.TRAIL, section.badge().formation(), "", trail))
                : Optional.empty();
    }

    Paragraph told() {
        List<Fact> all = new ArrayList<>(sentences.values());
        all.addAll(Paragraph.of(wasInDanger ? losses() : null, ending).sentences());
        return new Paragraph(all);
    }

    boolean wasInAction() {
        return wasInDanger || !dealt.isEmpty();
    }

    Detachment.Gait gait() {
        return gait;
    }

    List<Working> workings() {
        return List.copyOf(workings);
    }

    /** @param known the side's contacts, now and as the turn began, by which it knows those whom it fought hand to hand */
    Combatant asCombatant(Section now, int lost, List<Contact> known) {
        Map<String, Contact> met = new LinkedHashMap<>(foes);
        known.stream()
                .filter(contact -> dealt.containsKey(new Opponent(contact.id())))
                .forEach(contact -> met.putIfAbsent(contact.id(), contact));
        boolean gaveWay = now.isLost() || now.nerve().compareTo(SectionMorale.FALLING_BACK) >= 0;
        Combatant.Part part = melee == null
                ? Combatant.Part.inFirefight(!dealt.isEmpty(), wasInDanger)
                : hasCharged ? Combatant.Part.ATTACKED : Combatant.Part.DEFENDED;
        Combatant.Fortune fortune = !gaveWay
                ? Combatant.Fortune.UNDECIDED
                : melee == null ? Combatant.Fortune.BROKE : Combatant.Fortune.LOST;
        Hex hex = melee != null
                ? melee
                : dealt.isEmpty() ? now.hex() : met.values().iterator().next().hex();
        Words name = Words.verbatim(now.name());
        return new Combatant(
                now.badge().formation(),
                name,
                hex,
                List.copyOf(met.values()),
                part,
                fortune,
                Combatant.lossesAt(now.hex(), lost),
                Combatant.under(name, told()),
                workings());
    }

    private OwnCasualties losses() {
        Map<Integer, Wound> men = new HashMap<>(casualties);
        List<Fact> hurt = new ArrayList<>();
        Optional.ofNullable(men.remove(1)).ifPresent(harm -> hurt.add(new LeaderHurt(section.hero(), harm)));
        List<Harmed> kinds = Hits.of(List.copyOf(men.values())).harmed();
        kinds.forEach(kind -> hurt.add(new MenHurt(kind.men(), kind.harm(), kind.equals(kinds.get(0)))));
        return new OwnCasualties(hurt);
    }
}
