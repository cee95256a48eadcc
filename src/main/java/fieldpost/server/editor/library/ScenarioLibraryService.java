package fieldpost.server.editor.library;

import static java.util.Objects.requireNonNull;

import fieldpost.files.yaml.ScenarioDraft;
import fieldpost.files.yaml.YamlPath;
import fieldpost.server.Refusal;
import fieldpost.server.account.Visitor;
import fieldpost.server.editor.library.ScenarioRepository.Head;
import fieldpost.server.game.balance.BalanceService;
import fieldpost.server.game.setup.GameSetupService;
import java.nio.charset.StandardCharsets;
import java.time.Clock;
import java.util.List;
import java.util.OptionalInt;
import java.util.UUID;
import java.util.function.UnaryOperator;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Keeps scenarios. To anyone but its author, one does not exist. */
@Service
@Transactional
public class ScenarioLibraryService {
    private static final int EDITS_KEPT = 200;

    private final GameSetupService games;
    private final BalanceService balances;
    private final ScenarioRepository scenarios;
    private final Clock clock;

    ScenarioLibraryService(GameSetupService games, BalanceService balances, ScenarioRepository scenarios, Clock clock) {
        this.balances = balances;
        this.games = games;
        this.scenarios = scenarios;
        this.clock = clock;
    }

    public ScenarioAccess admit(Visitor visitor, UUID id) {
        if (!scenarios.isOwned(id, visitor.account())) {
            throw notFound();
        }
        return new ScenarioAccess(id, requireNonNull(visitor.account()));
    }

    /** The latest first. */
    public List<ScenarioListing> of(Visitor visitor) {
        return scenarios.findByOwner(games.referee(visitor).id());
    }

    /** The file need not be sound, only YAML. */
    public ScenarioAccess add(Visitor visitor, String text) {
        UUID author = games.referee(visitor).id();
        var made = new ScenarioAccess(UUID.randomUUID(), author);
        scenarios.add(made, author);
        store(made, 1, "", text);
        return made;
    }

    public StoredScenario read(ScenarioAccess access) {
        // The shared lock keeps an edit from coming between the reads.
        Head head = lock(access, false);
        return new StoredScenario(
                head.title(),
                head.stamp(),
                ScenarioDraft.of(scenarios.textOf(access, head.revision()).orElse("")),
                scenarios.editOf(access, head.revision() - 1).isPresent()
                        ? scenarios.editOf(access, head.revision()).orElse("")
                        : "",
                scenarios.editOf(access, head.revision() + 1).orElse(""));
    }

    /**
     * Makes one edit, which one undo takes back.
     *
     * @param seen the stamp of the page that asks, if the edit would go astray on a scenario that has changed since
     * @param edit what it does, as in "paint woods"
     */
    public StoredScenario revise(
            ScenarioAccess access, OptionalInt seen, String edit, UnaryOperator<ScenarioDraft> change) {
        Head head = lock(access, true);
        if (seen.orElse(head.stamp()) != head.stamp()) {
            throw new Refusal(
                    Refusal.Kind.REVISED,
                    "The scenario was changed in another window, so this edit was not made. Look again, then repeat it.");
        }
        String before = scenarios.textOf(access, head.revision()).orElse("");
        String after = Refusal.unlessSound(
                "", () -> change.apply(ScenarioDraft.of(before)).text());
        if (!after.equals(before)) {
            store(access, head.revision() + 1, edit, after);
        }
        return read(access);
    }

    public StoredScenario undo(ScenarioAccess access) {
        return turnTo(access, lock(access, true).revision() - 1);
    }

    public StoredScenario redo(ScenarioAccess access) {
        return turnTo(access, lock(access, true).revision() + 1);
    }

    /** Games that were started from it have their own copy. */
    public void delete(ScenarioAccess access) {
        balances.forget(access.scope());
        scenarios.delete(access);
    }

    private void store(ScenarioAccess access, int number, String edit, String text) {
        if (text.getBytes(StandardCharsets.UTF_8).length > GameSetupService.LONGEST_SCENARIO) {
            throw Refusal.tooLong("A scenario may be 5 MB long, and this one would be longer.");
        }
        String title = titleOf(text);
        scenarios.addRevision(access, number, edit, text, EDITS_KEPT);
        scenarios.turnTo(access, number, title, clock.instant());
    }

    private StoredScenario turnTo(ScenarioAccess access, int number) {
        scenarios
                .textOf(access, number)
                .ifPresent(text -> scenarios.turnTo(access, number, titleOf(text), clock.instant()));
        return read(access);
    }

    private Head lock(ScenarioAccess access, boolean toWrite) {
        return scenarios.lock(access, toWrite).orElseThrow(ScenarioLibraryService::notFound);
    }

    private static String titleOf(String text) {
        String title = Refusal.unlessSound("", () -> ScenarioDraft.of(text)).text(YamlPath.of("title"));
        return title.isEmpty() ? "Untitled battle" : title;
    }

    private static Refusal notFound() {
        return new Refusal(Refusal.Kind.NOT_FOUND, "There is no such scenario, or it is not yours to see.");
    }
}
