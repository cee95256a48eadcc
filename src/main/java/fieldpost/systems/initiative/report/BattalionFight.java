package fieldpost.systems.initiative.report;

import fieldpost.engine.map.Hex;
import fieldpost.engine.view.Contact;
import fieldpost.engine.wording.Words;
import fieldpost.systems.common.report.Combatant;
import fieldpost.systems.common.report.Combatant.Fortune;
import fieldpost.systems.common.report.Combatant.Part;
import fieldpost.systems.common.report.Detachment.Gait;
import fieldpost.systems.initiative.rules.Battalion;
import fieldpost.systems.initiative.staff.BattalionStory;
import java.util.Comparator;
import java.util.List;

/** A battalion's story, in the terms by which a report groups engagements. */
record BattalionFight(Battalion battalion, BattalionStory story) {
    Gait gait() {
        if (story.fights().anyMatch(fight -> fight.end() != null && fight.end().hex() != null)) {
            return Gait.FELL_BACK;
        }
        return story.hasMoved() ? Gait.MOVED : Gait.STAYED;
    }

    Combatant against(List<Contact> foes) {
        Part part = story.fights()
                .map(fight -> fight.clash().attacked() ? Part.ATTACKED : Part.DEFENDED)
                .max(Comparator.naturalOrder())
                .orElse(Part.inFirefight(story.hasFired(), story.wasFiredOn()));
        Fortune fortune = story.fights()
                .filter(fight -> fight.clash().attacked() == (part == Part.ATTACKED))
                .map(fight -> switch (fight.outcome()) {
                    case WON -> Fortune.WON;
                    case LOST -> Fortune.LOST;
                    case TIED -> Fortune.UNDECIDED;
                })
                .reduce(Fortune.UNDECIDED, Fortune::and);
        Words name = Words.verbatim(battalion.name());
        Hex hex = story.firstPlace()
                .orElse(
                        foes.isEmpty() || !story.hasFired()
                                ? battalion.hex()
                                : foes.get(0).hex());
        return new Combatant(
                battalion.brigade(),
                name,
                hex,
                foes,
                part,
                fortune,
                Combatant.lossesAt(battalion.hex(), story.lost()),
                Combatant.under(name, story.told()),
                story.workings());
    }
}
