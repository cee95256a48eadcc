package fieldpost.systems.initiative.umpire;

import fieldpost.fog.Mark;
import fieldpost.map.Area;
import fieldpost.map.Hex;
import fieldpost.orders.Names;
import fieldpost.rulebook.Working;
import fieldpost.systems.initiative.rules.Battalion;
import fieldpost.systems.initiative.rules.Figure;
import fieldpost.systems.initiative.rules.InitiativeRule;
import fieldpost.systems.initiative.rules.Tally;
import fieldpost.systems.initiative.staff.Diary;
import fieldpost.systems.initiative.staff.Division;
import fieldpost.systems.initiative.staff.March;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The contacts of one cycle. No battalion fights twice in it, so there is never a gang. */
final class CloseCombat {
    /** What one side brings to a fight. */
    private record Effort(Piece lead, List<Piece> support, int hits, List<Working> workings) {}

    private final Board board;
    private final Markers markers;
    private final Set<Piece> fought = new HashSet<>();

    CloseCombat(Board board, Markers markers) {
        this.board = board;
        this.markers = markers;
    }

    void fightAll() {
        Division side = board.active();
        for (Piece attacker : Piece.of(side)) {
            side.inSight().stream()
                    .filter(enemy -> !fought.contains(attacker) && enemy.hex().distanceTo(attacker.hex()) <= 1)
                    .sorted(side.conduct(attacker.now()).ranking(attacker.hex()))
                    .map(enemy -> board.behind(side, enemy))
                    .filter(enemy -> !fought.contains(enemy))
                    .findFirst()
                    .ifPresent(defender -> fight(attacker, defender));
        }
    }

    private void fight(Piece attacker, Piece defender) {
        fought.addAll(List.of(attacker, defender));
        Effort attack = effort(attacker, defender);
        Effort defence = effort(defender, attacker);
        board.look();
        boolean isTie = attack.hits() == defence.hits();
        Piece stays = attack.hits() > defence.hits() ? attacker : defender;
        String outcome = isTie ? "a tie" : stays.id() + " wins";
        String account = "attacks " + defender.id() + ", " + Names.count(attack.hits(), "hit") + " to " + defence.hits()
                + ": " + outcome + ".";
        board.log(attacker.event("close-combat", account)
                .on(List.of(defender.id()))
                .at(defender.hex())
                .explainedBy(Working.under(InitiativeRule.CLOSE_COMBAT)
                        .given("Attacker hits", attack.hits())
                        .given("Defender hits", defence.hits())
                        .giving(outcome)));
        tell(attack, defence, "Attacked ", defender.hex());
        tell(defence, attack, "Was attacked by ", defender.hex());
        markers.add(attacker, defence.hits());
        markers.add(defender, attack.hits());
        if (!isTie) {
            stays.side().score(Tally::withCombat);
        }
        fallBack(stays.equals(attacker) ? defender : attacker, stays);
        board.closeEpisode(attacker.id() + " " + account);
    }

    private Effort effort(Piece lead, Piece enemy) {
        List<Piece> support = board.table().isOn(InitiativeRule.SUPPORT)
                ? callSupport(lead).stream().toList()
                : List.of();
        List<Working> workings = new ArrayList<>();
        int hits = 0;
        for (Piece firer : Stream.concat(Stream.of(lead), support.stream()).toList()) {
            board.reveal(firer, "it fired");
            for (Battalion.Company company : firer.now().companies()) {
                Board.Attempt shot = board.shot("close-fire", firer, company, enemy);
                hits += shot.succeeds() ? 1 : 0;
                workings.add(shot.working());
                board.log(firer.event(
                                "close-fire",
                                "fires a company at " + enemy.id() + (shot.succeeds() ? " and hits." : " and misses."))
                        .on(List.of(enemy.id()))
                        .at(enemy.hex())
                        .explainedBy(shot.working()));
            }
        }
        return new Effort(lead, support, hits, workings);
    }

    private Optional<Piece> callSupport(Piece lead) {
        Division side = lead.side();
        return Piece.of(side).stream()
                .filter(friend -> !fought.contains(friend) && !side.liesLow(friend.now()) && !isHeld(friend))
                .filter(friend -> friend.distanceTo(lead) <= board.table().hexes(Figure.SUPPORT_DISTANCE))
                .min(Comparator.comparingInt(lead::distanceTo))
                .filter(friend -> comes(friend, lead));
    }

    /** Whether it has a fight of its own to come. */
    private boolean isHeld(Piece friend) {
        return Piece.of(board.enemyOf(friend.side())).stream()
                .anyMatch(enemy -> !fought.contains(enemy) && enemy.distanceTo(friend) <= 1);
    }

    private boolean comes(Piece friend, Piece lead) {
        Integer rating = friend.side().command().ratings().get(friend.now().brigade());
        Board.Attempt call = board.attempt(
                "support",
                friend,
                lead.hex(),
                rating == null ? board.table().figure(Figure.SUPPORT) : rating,
                Working.under(InitiativeRule.SUPPORT)
                        .given("By", rating == null ? "the table" : "its commander's rating"),
                "comes in",
                "stays out");
        friend.doings().called(lead.now().name(), call.succeeds(), call.working());
        board.log(friend.event("support", (call.succeeds() ? "supports " : "fails to support ") + lead.id() + ".")
                .explainedBy(call.working()));
        if (call.succeeds()) {
            fought.add(friend);
        }
        return call.succeeds();
    }

    private void tell(Effort own, Effort enemy, String verb, Hex hex) {
        String helped = enemy.support().stream()
                .map(friend -> " (with " + board.called(friend) + " in support)")
                .collect(Collectors.joining());
        String outcome = own.hits() == enemy.hits() ? "tied" : own.hits() > enemy.hits() ? "won" : "lost";
        String place = board.table().map().describe(hex);
        own.lead()
                .doings()
                .fought(
                        verb + board.called(enemy.lead()) + helped,
                        place,
                        outcome,
                        own.hits() + "–" + enemy.hits(),
                        own.workings());
        Diary diary = own.lead().side().diary();
        diary.draw(Mark.over(Mark.Kind.ASSAULT, own.lead().now().brigade(), "", Area.of(hex)));
    }

    private void fallBack(Piece loser, Piece victor) {
        List<Hex> trail = new ArrayList<>(List.of(loser.hex()));
        for (int step = 0; step < board.table().hexes(Figure.MOVE); step++) {
            new March(loser.side(), loser.now()).stepBackFrom(victor.hex()).ifPresent(hex -> {
                trail.add(hex);
                board.step(loser, hex);
            });
        }
        if (trail.size() == 1) {
            loser.doings().gaveWay("had no room to fall back");
            return;
        }
        String place = board.table().map().describe(loser.hex());
        loser.doings().gaveWay("fell back to " + place);
        loser.side().diary().draw(Mark.along(Mark.Kind.TRAIL, loser.now().brigade(), "", trail));
        board.log(loser.event("fall-back", "falls back to " + place + ".").from(trail));
        board.look();
    }
}
