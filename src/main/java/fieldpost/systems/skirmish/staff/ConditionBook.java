package fieldpost.systems.skirmish.staff;

import fieldpost.systems.common.rules.StandingOpsheet;
import fieldpost.systems.common.staff.OpsheetBook;
import fieldpost.systems.skirmish.rules.Section;
import fieldpost.systems.skirmish.rules.SectionConduct;
import fieldpost.systems.skirmish.rules.SectionResponse;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * What a side’s conditions remember.
 *
 * @param memories of its opsheets, and of those that have lost all their sections
 * @param firedOn for each section, the last turn in which it was
 */
public record ConditionBook(List<OpsheetMemory> memories, SortedMap<String, Integer> firedOn) {

    public static final ConditionBook NONE = new ConditionBook(List.of(), new TreeMap<>());

    public OpsheetMemory of(StandingOpsheet<?> sheet) {
        return memories.stream()
                .filter(memory -> memory.isOf(sheet))
                .findFirst()
                .orElseGet(() -> OpsheetMemory.blank(sheet));
    }

    public ConditionBook withFireOn(String section, int turn) {
        SortedMap<String, Integer> all = new TreeMap<>(firedOn);
        all.put(section, turn);
        return new ConditionBook(memories, all);
    }

    ConditionBook with(StandingOpsheet<?> sheet, OpsheetMemory changed) {
        return new ConditionBook(
                memories.stream()
                        .map(memory -> memory.isOf(sheet) ? changed : memory)
                        .toList(),
                firedOn);
    }

    /** For the opsheets as a turn’s orders leave them. */
    ConditionBook following(OpsheetBook<SectionConduct> old, OpsheetBook<SectionConduct> book, List<Section> sections) {
        List<String> lost =
                sections.stream().filter(Section::isLost).map(Section::id).toList();
        List<OpsheetMemory> all = new ArrayList<>(memories.stream()
                .filter(memory -> book.sheets().stream().noneMatch(memory::isOf)
                        && lost.containsAll(memory.startingMen().keySet()))
                .toList());
        for (StandingOpsheet<SectionConduct> sheet : book.sheets()) {
            all.add(old.named(sheet.formation(), sheet.name())
                    .map(before -> of(sheet).following(before, sheet, sections))
                    .orElseGet(() -> OpsheetMemory.blank(sheet).following(sheet, sheet, sections)));
        }
        return new ConditionBook(List.copyOf(all), firedOn);
    }

    /** What conditions have told a section of an opsheet to do, oldest first. */
    List<SectionResponse> responses(StandingOpsheet<SectionConduct> sheet, String section) {
        return sheet.terms().triggers().isEmpty()
                ? List.of()
                : of(sheet).uses().stream()
                        .filter(use -> use.stands() && use.trigger().concerns(section))
                        .map(use -> use.trigger().response())
                        .toList();
    }
}
