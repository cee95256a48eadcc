package fieldpost.tiny;

import fieldpost.dice.Luck;
import fieldpost.engine.SandTable;
import fieldpost.fog.Contact;
import fieldpost.fog.PencilledEnemy;
import fieldpost.fog.Scene;
import fieldpost.fog.Symbol;
import fieldpost.map.Hex;
import fieldpost.orders.Submission;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Patrols never meet, so every run is the same walk. */
record PatrolSandTable(PatrolView view, List<Submission> orders) implements SandTable {
    @Override
    public List<PencilledEnemy.Kind> kinds() {
        return List.of(new PencilledEnemy.Kind("patrol", Symbol.INFANTRY, 1, 1));
    }

    @Override
    public List<String> postures() {
        return List.of("waiting");
    }

    @Override
    public List<String> assumptions() {
        return List.of("Other patrols stand still.");
    }

    @Override
    public Optional<String> fault(PencilledEnemy enemy) {
        return Optional.empty();
    }

    @Override
    public List<Scene> play(List<Contact> contacts, List<PencilledEnemy> pencilled, int turns, Luck luck) {
        List<Hex> enemies = Stream.concat(
                        contacts.stream().map(Contact::hex), pencilled.stream().map(PencilledEnemy::hex))
                .toList();
        int first = view.heading().turn();
        return IntStream.rangeClosed(first, Math.min(view.heading().lastTurn(), first + turns))
                .mapToObj(turn -> new Scene(
                        turn,
                        stands(turn == first ? view.own() : view.walk(orders, new ArrayList<>())),
                        List.of(),
                        List.of(),
                        enemies,
                        0))
                .toList();
    }

    private static List<Scene.Stand> stands(List<Patrols.Patrol> patrols) {
        return patrols.stream()
                .map(patrol -> new Scene.Stand(
                        new Scene.Company(patrol.formation(), patrol.id(), patrol.id()),
                        List.of(patrol.hex()),
                        1,
                        0,
                        List.of()))
                .toList();
    }
}
