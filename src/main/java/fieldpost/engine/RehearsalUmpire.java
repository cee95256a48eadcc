package fieldpost.engine;

import fieldpost.engine.dice.DiceSource;
import fieldpost.engine.view.Contact;
import fieldpost.engine.view.PencilledEnemy;
import fieldpost.engine.view.RehearsalScene;
import fieldpost.engine.wording.Words;
import java.util.List;
import java.util.Optional;

/** Plays one side's orders forward against enemies that it supposes. It is made from that side's view alone. */
public interface RehearsalUmpire {
    List<PencilledEnemy.Kind> kinds();

    /** The first is the usual one. */
    List<String> postures();

    /** What the system takes for granted, in sentences for the commander. */
    List<Words> assumptions();

    /** Why an enemy of a known kind and posture cannot be where it is pencilled. */
    Optional<Words> fault(PencilledEnemy enemy);

    /**
     * One run: the position from which the side starts, and then each turn up to the last of the game.
     *
     * @param contacts those of the side's contacts that are taken to be there
     * @param pencilled none with a fault
     */
    List<RehearsalScene> play(List<Contact> contacts, List<PencilledEnemy> pencilled, int turns, DiceSource luck);
}
