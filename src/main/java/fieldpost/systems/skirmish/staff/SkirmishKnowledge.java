package fieldpost.systems.skirmish.staff;

import fieldpost.engine.map.Area;
import fieldpost.engine.orders.Vocabulary;
import fieldpost.engine.orders.VocabularyTerm;
import fieldpost.engine.view.Contact;
import fieldpost.systems.common.rules.StandingOpsheet;
import fieldpost.systems.common.staff.OpsheetBook;
import fieldpost.systems.skirmish.rules.Section;
import fieldpost.systems.skirmish.rules.SectionConduct;
import fieldpost.systems.skirmish.rules.SectionResponse;
import fieldpost.systems.skirmish.rules.SkirmishGround;
import fieldpost.systems.skirmish.rules.SkirmishRulesInForce;
import fieldpost.systems.skirmish.rules.SkirmishSide;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * All that one side knows.
 *
 * @param turn the one that is coming, or being played
 * @param engaged its sections that have men in melee
 */
public record SkirmishKnowledge(
        SkirmishGround ground,
        SkirmishSide setup,
        int turn,
        List<Section> sections,
        OpsheetBook<SectionConduct> book,
        ConditionBook conditions,
        List<Contact> contacts,
        Set<String> engaged) {
    public SkirmishRulesInForce rules() {
        return ground.rules();
    }

    public List<Section> onField() {
        return sections.stream().filter(Section::isOnField).toList();
    }

    /** As its opsheet says, and the conditions that have fired. */
    public SectionConduct conduct(Section section) {
        SectionConduct conduct =
                book.of(section.id()).map(StandingOpsheet::terms).orElse(SectionConduct.UNORDERED);
        for (SectionResponse response : responses(section)) {
            conduct = conduct.after(response);
        }
        return conduct;
    }

    /** The opsheets, with each section making for where conditions have sent it. */
    public OpsheetBook<SectionConduct> course() {
        OpsheetBook<SectionConduct> course = book;
        for (Section section : sections) {
            for (SectionResponse response : responses(section)) {
                Area goal = response.goal(setup.base());
                course = goal.isEmpty() ? course : course.diverting(section.id(), goal);
            }
        }
        return course;
    }

    /** A hold does not keep back a section that has been told to fall back. */
    boolean isHeld(Section section) {
        List<SectionResponse> responses = responses(section);
        return responses.stream().anyMatch(SectionResponse.Hold.class::isInstance)
                && responses.stream().noneMatch(SectionResponse.FallBack.class::isInstance);
    }

    private List<SectionResponse> responses(Section section) {
        return book.of(section.id())
                .map(sheet -> conditions.responses(sheet, section.id()))
                .orElse(List.of());
    }

    public Vocabulary vocabulary() {
        return vocabulary(section -> !section.isLost());
    }

    public Vocabulary vocabulary(Predicate<Section> named) {
        Stream<VocabularyTerm> units = sections.stream()
                .filter(named)
                .map(section -> new VocabularyTerm(
                        VocabularyTerm.Sort.UNIT,
                        section.id(),
                        section.name(),
                        section.badge().formation()));
        return new Vocabulary(
                ground.map(), Stream.concat(setup.seats().stream(), units).toList());
    }

    public SkirmishKnowledge with(List<Section> others, OpsheetBook<SectionConduct> orders) {
        OpsheetBook<SectionConduct> old = book;
        return new SkirmishKnowledge(
                ground, setup, turn, others, orders, conditions.following(old, orders, others), contacts, engaged);
    }
}
