package fieldpost.tiny;

import fieldpost.engine.RehearsalUmpire;
import fieldpost.engine.dice.DiceSource;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.view.Contact;
import fieldpost.engine.view.PencilledEnemy;
import fieldpost.engine.view.RehearsalScene;
import fieldpost.engine.view.UnitSymbol;
import fieldpost.engine.wording.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Patrols never meet, so every run is the same walk. */
record PatrolRehearsal(PatrolView view, List<Submission> orders) implements RehearsalUmpire {
    @Override
    public List<PencilledEnemy.Kind> kinds() {
        return List.of(new PencilledEnemy.Kind("patrol", UnitSymbol.INFANTRY, 1, 1));
    }

    @Override
    public List<String> postures() {
        return List.of("waiting");
    }

    @Override
    public List<Words> assumptions() {
        return List.of(Words.verbatim("Other patrols stand still."));
    }

    @Override
    public Optional<Words> fault(PencilledEnemy enemy) {
        return Optional.empty();
    }

    @Override
    public List<RehearsalScene> play(
            List<Contact> contacts, List<PencilledEnemy> pencilled, int turns, DiceSource luck) {
        List<Hex> enemies = Stream.concat(
                        contacts.stream().map(Contact::hex), pencilled.stream().map(PencilledEnemy::hex))
                .toList();
        int first = view.heading().turn();
        return IntStream.rangeClosed(first, Math.min(view.heading().lastTurn(), first + turns))
                .mapToObj(turn -> new RehearsalScene(
                        turn,
                        stands(turn == first ? view.own() : view.walk(orders, new ArrayList<>())),
                        List.of(),
                        List.of(),
                        enemies,
                        0))
                .toList();
    }

    private static List<RehearsalScene.Stand> stands(List<Patrols.Patrol> patrols) {
        return patrols.stream()
                .map(patrol -> new RehearsalScene.Stand(
                        new RehearsalScene.Company(patrol.formation(), patrol.id(), patrol.id()),
                        List.of(patrol.hex()),
                        1,
                        0,
                        List.of()))
                .toList();
    }
}
