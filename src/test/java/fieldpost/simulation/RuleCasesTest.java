package fieldpost.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fieldpost.Fieldpost;
import fieldpost.simulation.cases.RuleCase;
import fieldpost.systems.platoon.Platoon;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class RuleCasesTest {
    private static final String WALK = """
            case: An observer walks
            map: . . .
            units: blue first fo observer 0101 mode=move
            orders: seat first; turn 1; unit fo move 0301
            expect: blue unit id=fo hex=0301
            """;

    /** By file, and read once: mutation tests run each file many times over. */
    private static final Map<String, List<RuleCase>> BUNDLED = RuleCase.bundled(Fieldpost.SYSTEMS).stream()
            .collect(Collectors.groupingBy(RuleCase::file, TreeMap::new, Collectors.toList()));

    @TestFactory
    Stream<DynamicTest> everyBundledCaseHolds() {
        return BUNDLED.entrySet().stream()
                .map(file -> DynamicTest.dynamicTest(
                        file.getKey(),
                        () -> file.getValue()
                                .forEach(each -> assertThat(each.run())
                                        .as(each.file() + ": " + each.title())
                                        .isEmpty())));
    }

    private static List<String> run(String text) {
        return RuleCase.read("walk.yaml", text, Fieldpost.SYSTEMS).get(0).run();
    }

    @Test
    void aWrongExpectationFailsWithItsLineAndWhatWasFound() {
        assertThat(run(WALK)).isEmpty();
        assertThat(run(WALK.replace("hex=0301", "hex=0201")))
                .singleElement()
                .asString()
                .contains("Line 5", "id=fo hex=0301");
    }

    @Test
    void aSecretThatIsToldFails() {
        assertThat(run(WALK.replace("blue unit id=fo hex=0301", "blue never \"0301\"")))
                .singleElement()
                .asString()
                .contains("was told so in turn 1");
    }

    @Test
    void aDieThatMustNotBeRolledFailsOnlyIfItIs() {
        assertThat(run(WALK + "dice: 'morale fo: none'\n")).isEmpty();
        assertThat(run(WALK + "dice: 'initiative: none'\n"))
                .singleElement()
                .asString()
                .contains("Line 6", "must not be rolled");
    }

    @Test
    void anUnexpectedErrorOrAnUnusedDieFails() {
        assertThat(run(WALK.replace("unit fo move 0301", "unit fo move 0301; unit fo dance")))
                .singleElement()
                .asString()
                .contains("does not expect: syntax");
        assertThat(run(WALK + "dice: 'morale fo: 6 6'\n")).containsExactly("Line 6: no such die was rolled.");
    }

    @Test
    void aRulingThatCannotBeMadeFails() {
        assertThat(run(WALK + "rulings: {1: withhold blue nobody}\n"))
                .singleElement()
                .asString()
                .contains("Line 6", "awaits no unit");
    }

    @Test
    void everyPlatoonRuleHasAtLeastTwoCases() {
        Platoon platoon = new Platoon();

        assertThat(platoon.catalogue().rules())
                .allSatisfy(rule -> assertThat(RuleCase.bundled(platoon, rule, Fieldpost.SYSTEMS))
                        .as(rule.key())
                        .hasSizeGreaterThan(1));
    }

    @Test
    void laterCasesOfAFileKeepTheirLineNumbers() {
        List<RuleCase> cases = RuleCase.read(
                "two.yaml", WALK + "---\n" + WALK.replace("blue unit", "blue platoon"), Fieldpost.SYSTEMS);

        assertThatThrownBy(() -> cases.get(1).run()).hasMessageStartingWith("Line 11: an expectation is written as in");
    }
}
