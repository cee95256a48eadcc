package fieldpost.engine;

import fieldpost.engine.dice.DiceSource;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.orders.Vocabulary;
import fieldpost.engine.orders.VocabularyTerm;
import fieldpost.engine.rules.Finding;
import fieldpost.engine.view.SideView;
import java.util.ArrayList;
import java.util.List;

/** A game between two turns. Code that knows no system holds it as a {@code Battle<?>}. */
public record Battle<S>(GameSetup<S> setup, S state, DiceSource luck) {
    /** A resolved turn, and the battle that goes on from it. */
    public record Turn<S>(Battle<S> next, Resolution<S> resolution) {}

    public Turn<S> resolve(List<Submission> orders, List<Ruling> rulings) {
        return after(setup.umpire().resolve(state, orders, rulings, luck));
    }

    /** See {@link Umpire#resolveBriefly}. */
    public Turn<S> resolveBriefly(List<Submission> orders) {
        return after(setup.umpire().resolveBriefly(state, orders, luck));
    }

    private Turn<S> after(Resolution<S> resolution) {
        return new Turn<>(new Battle<>(setup, resolution.state(), luck), resolution);
    }

    public SideView view(String side) {
        return setup.umpire().view(state, side);
    }

    public Truth truth() {
        return setup.umpire().truth(state);
    }

    public int stepsLost(String side) {
        return setup.umpire().stepsLost(state, side);
    }

    public boolean hasUsedHero(String side) {
        return setup.umpire().hasUsedHero(state, side);
    }

    public List<Finding> check(Ruling ruling) {
        return setup.umpire().check(state, ruling);
    }

    public RulingClerk clerk(List<Ruling> rulings) {
        return setup.umpire().clerk(state, rulings);
    }

    /** The names that a ruling may use: those of both sides. */
    public Vocabulary refereesVocabulary() {
        List<VocabularyTerm> terms = new ArrayList<>();
        setup.scenario()
                .sides()
                .forEach(side -> terms.addAll(view(side.id()).vocabulary().terms()));
        return new Vocabulary(setup.scenario().map(), terms);
    }
}
