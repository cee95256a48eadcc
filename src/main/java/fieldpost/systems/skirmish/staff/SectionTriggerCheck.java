package fieldpost.systems.skirmish.staff;

import static fieldpost.systems.skirmish.rules.SkirmishMessages.say;

import fieldpost.engine.map.Area;
import fieldpost.engine.orders.Condition;
import fieldpost.engine.orders.Names;
import fieldpost.engine.wording.Words;
import fieldpost.systems.common.rules.CommonMessages;
import fieldpost.systems.common.rules.StandingOpsheet;
import fieldpost.systems.common.staff.ConditionOutlook;
import fieldpost.systems.skirmish.rules.Drill;
import fieldpost.systems.skirmish.rules.Section;
import fieldpost.systems.skirmish.rules.SectionConduct;
import fieldpost.systems.skirmish.rules.SectionResponse;
import fieldpost.systems.skirmish.rules.SectionSyntax;
import fieldpost.systems.skirmish.rules.SectionTrigger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Refuses the conditional instructions that make no sense, and warns of those that can do nothing. */
record SectionTriggerCheck(SkirmishKnowledge side, StandingOpsheet<SectionConduct> sheet, SectionTrigger trigger) {

    /** What sets the opsheet aside. */
    List<Words> faults() {
        List<Words> faults = new ArrayList<>();
        trigger.condition().parts().forEach(part -> faultOf(part).ifPresent(faults::add));
        if (!trigger.section().isEmpty() && !sheet.units().contains(trigger.section())) {
            faults.add(say("condition.not-on-opsheet", trigger.section()));
        }
        if (trigger.response() instanceof SectionResponse.FallBack back && back.hex() != null) {
            barred(side.ground().map().label(back.hex()), Area.of(back.hex())).ifPresent(faults::add);
        } else if (trigger.response() instanceof SectionResponse.MakeFor onward) {
            onward.places().forEach(place -> barred(place.name(), place.area()).ifPresent(faults::add));
        }
        return faults;
    }

    private Optional<Words> barred(String name, Area place) {
        return actors().anyMatch(section -> !canStand(section, place))
                ? Optional.of(CommonMessages.say("opsheet.cannot-stand", name))
                : Optional.empty();
    }

    private Optional<Words> faultOf(Condition part) {
        if (part instanceof Condition.RequestSettled) {
            return Optional.of(say("condition.no-requests"));
        } else if (part instanceof Condition.EnemyIn enemy
                && !enemy.kind().isEmpty()
                && !SectionSyntax.ENEMY_KINDS.contains(enemy.kind())) {
            return Optional.of(say("condition.no-kind", enemy.kind(), Words.or(SectionSyntax.ENEMY_KINDS)));
        } else if (part instanceof Condition.Reaches reaches
                && named(reaches.who()).findAny().isEmpty()) {
            return unknown(reaches.who());
        } else if (part instanceof Condition.LossesOver losses) {
            return unknown(losses.company());
        }
        return part instanceof Condition.UnderFire fire ? unknown(fire.company()) : Optional.empty();
    }

    private Optional<Words> unknown(String section) {
        List<String> own = side.sections().stream().map(Section::id).toList();
        return section.isEmpty() || own.contains(section)
                ? Optional.empty()
                : Optional.of(say("hero.no-section", section, Names.suggestion(section, own)));
    }

    /** By what the side knows once all of the turn’s orders are in. */
    List<Words> cautions() {
        OpsheetMemory memory = side.conditions().of(sheet);
        boolean holds = trigger.response() instanceof SectionResponse.Hold;
        if (!holds && memory.useOf(trigger).isPresent()) {
            return List.of();
        }
        List<Words> cautions = new ArrayList<>(ConditionOutlook.cautions(
                trigger.condition(),
                side.ground().timetable(),
                side.turn(),
                this::whyNever,
                counted -> memory.turnsRunning(counted, side.turn() - 1)));
        whyIdle().ifPresent(cautions::add);
        return cautions;
    }

    private Optional<Words> whyNever(Condition part) {
        List<String> opsheets =
                side.conditions().memories().stream().map(OpsheetMemory::name).toList();
        if (part instanceof Condition.OpsheetIs is && !opsheets.contains(is.opsheet())) {
            return Optional.of(
                    CommonMessages.say("never.opsheet", is.opsheet(), Names.suggestion(is.opsheet(), opsheets)));
        } else if (part instanceof Condition.ObjectiveTaken && sheet.objective().isEmpty()) {
            return Optional.of(say("never.no-objective"));
        } else if (part instanceof Condition.UnderFire fire
                && !fire.company().isEmpty()
                && named(fire.company()).allMatch(Section::isLost)) {
            return Optional.of(say("never.lost", fire.company()));
        } else if (part instanceof Condition.Reaches reaches
                && !side.conditions().of(sheet).reached().contains(reaches)
                && named(reaches.who()).noneMatch(section -> !section.isLost() && canStand(section, reaches.area()))) {
            return Optional.of(say(
                    "never.reaches", reaches.who(), side.ground().map().grid().label(reaches.area())));
        } else if (part instanceof Condition.EnemyIn enemy
                && enemy.area().stream().noneMatch(hex -> side.ground().canAnyStand(hex))) {
            return Optional.of(say("never.enemy", side.ground().map().grid().label(enemy.area())));
        }
        return Optional.empty();
    }

    private Optional<Words> whyIdle() {
        SectionResponse response = trigger.response();
        if (response instanceof SectionResponse.Hold hold) {
            return hold.turns() == 0 && !trigger.condition().mustEnd()
                    ? Optional.of(CommonMessages.say("condition.endless-hold"))
                    : Optional.empty();
        } else if (response instanceof SectionResponse.Charge
                && actors().allMatch(section -> section.troops().servesGun())) {
            return Optional.of(say(
                    "opsheet.gun-charges", actors().findFirst().orElseThrow().id()));
        } else if (response.equals(new SectionResponse.Form(Drill.LINE))
                && actors().noneMatch(section -> side.rules().canFormLine(section.troops()))) {
            return Optional.of(say("idle.no-line"));
        }
        return changesNothing(response) ? Optional.of(say("idle.same")) : Optional.empty();
    }

    /** Neither from the opsheet’s own terms, nor from what another of its lines may make of them. */
    private boolean changesNothing(SectionResponse response) {
        SectionConduct terms = sheet.terms();
        return response.goal(side.setup().base()).isEmpty()
                && Stream.concat(
                                Stream.of(terms), terms.triggers().stream().map(other -> terms.after(other.response())))
                        .allMatch(before -> before.after(response).equals(before));
    }

    private Stream<Section> actors() {
        return side.sections().stream()
                .filter(each -> sheet.units().contains(each.id()) && trigger.concerns(each.id()));
    }

    private Stream<Section> named(String who) {
        return side.sections().stream().filter(section -> section.answersTo(who));
    }

    private boolean canStand(Section section, Area place) {
        return place.stream().anyMatch(hex -> side.ground().canStand(section.troops(), hex));
    }
}
