package fieldpost.server.campaign;

import fieldpost.engine.RuleSystems;
import fieldpost.engine.rules.RuleSwitches;
import fieldpost.engine.scenario.Seat;
import fieldpost.files.saves.FrozenScenario;
import fieldpost.server.Refusal;
import fieldpost.server.account.Account;
import fieldpost.server.campaign.rules.Campaign;
import fieldpost.server.campaign.rules.SeatCarryOver;
import fieldpost.server.game.journal.JournalService;
import fieldpost.server.game.schedule.Schedule;
import fieldpost.server.game.schedule.ScheduleRepository;
import fieldpost.server.game.seats.SeatingService;
import fieldpost.server.game.store.BattleService;
import fieldpost.server.game.store.Game;
import fieldpost.server.game.store.GameSeat;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.springframework.stereotype.Service;

/** What a campaign's battle inherits from the one before: who has the seats, deadlines, and the referee's changes to the rules. */
@Service
record CarryOverService(
        CampaignRepository campaigns,
        SeatingService seating,
        BattleService battles,
        ScheduleRepository schedules,
        RuleSystems systems,
        JournalService journal,
        Clock clock) {
    /** Returns the players who are left without a seat. The campaign is as it stood when the last game ended. */
    List<String> carry(CampaignRepository.Stored stored, Game last, Game next) {
        carryRules(campaigns.scenario(stored.id(), stored.chronicle().battle()), last, next);
        schedules
                .findById(last.id())
                .ifPresent(schedule -> schedules.save(new Schedule(next, schedule.terms(), clock.instant())));
        next.chooseStandIn(last.hasStandIn());
        List<String> unseated = carryPlayers(stored, last, next);
        carryComputer(stored, last, next);
        return unseated;
    }

    /** Only what the referee changed, since each scenario has its own choice of rules. */
    private void carryRules(String lastScenario, Game last, Game next) {
        if (!battles.setup(last)
                .system()
                .key()
                .equals(battles.setup(next).system().key())) {
            return;
        }
        Map<String, Boolean> written =
                FrozenScenario.of(lastScenario, systems).rules().settings();
        RuleSwitches own = battles.setup(next).scenario().rules();
        SortedMap<String, Boolean> wanted = new TreeMap<>(own.settings());
        battles.setup(last).scenario().rules().settings().forEach((rule, on) -> {
            if (!on.equals(written.get(rule))) {
                wanted.replace(rule, on);
            }
        });
        if (!wanted.equals(own.settings())) {
            try {
                next.playUnder(battles.under(next, new RuleSwitches(wanted)));
                journal.note(next, "Your changes to the house rules were carried over from the last battle.");
            } catch (Refusal unplayable) {
                journal.note(next, "Your changes to the house rules could not be carried over. " + unplayable.reason());
            }
        }
    }

    private List<String> carryPlayers(CampaignRepository.Stored stored, Game last, Game next) {
        Campaign campaign = stored.chronicle().campaign();
        int battle = stored.chronicle().battle();
        Map<String, String> holders = new HashMap<>();
        // The players of an imported battle that was over need not have been confirmed.
        last.seats()
                .forEach(gameSeat -> gameSeat.player()
                        .map(Account::email)
                        .or(gameSeat::awaited)
                        .ifPresent(player -> holders.put(gameSeat.key(), player)));
        Map<String, String> seated = new LinkedHashMap<>();
        List<String> unseated = new ArrayList<>();
        for (Campaign.Side side : campaign.sides()) {
            List<String> waiting = campaigns.reserve(stored.id(), side.id()).stream()
                    .filter(player -> !holders.containsValue(player))
                    .toList();
            var reseating = new SeatCarryOver(
                    seats(last, campaign.fixture(battle), side),
                    holders,
                    waiting,
                    seats(next, campaign.fixture(battle + 1), side));
            seated.putAll(reseating.seated());
            unseated.addAll(reseating.reserve());
            campaigns.keepInReserve(stored.id(), side.id(), reseating.reserve());
        }
        seating.invite(next.refereeAccess(), seated);
        unseated.forEach(
                player -> journal.note(next, "This battle has no seat for " + player + ", who waits for the next."));
        return unseated;
    }

    /** On a side for which it played, it takes every seat that has found no player. */
    private void carryComputer(CampaignRepository.Stored stored, Game last, Game next) {
        Campaign campaign = stored.chronicle().campaign();
        int battle = stored.chronicle().battle();
        for (Campaign.Side side : campaign.sides()) {
            List<String> empty = seats(next, campaign.fixture(battle + 1), side).stream()
                    .map(Seat::id)
                    .filter(seat -> next.seat(seat).isEmpty())
                    .toList();
            seats(last, campaign.fixture(battle), side).stream()
                    .flatMap(seat -> last.seat(seat.id()).computer().stream())
                    .findFirst()
                    .ifPresent(manner -> seating.giveToComputer(next.refereeAccess(), empty, manner));
        }
    }

    private static List<Seat> seats(Game game, Campaign.Fixture fixture, Campaign.Side side) {
        return game.seats().stream()
                .map(GameSeat::seat)
                .filter(seat -> fixture.playedBy(seat.side()).equals(side.id()))
                .toList();
    }
}
