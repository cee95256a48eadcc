package fieldpost.systems.platoon;

import fieldpost.Fieldpost;
import fieldpost.engine.GameSetup;
import fieldpost.files.yaml.ScenarioFile;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What a commander can have on his side in one set piece: two companies and their weapons against one. */
enum Advantage {
    NONE("nothing: a hasty defence on flat, open ground"),
    COVER("the defence has cover"),
    DIGGING("the defence has cover, and has dug in"),
    HEIGHT("the defence has cover, on a rise"),
    NO_SURPRISE("the defence has cover, but surprise counts for nothing"),
    CROSS_FIRE("against cover, the attack comes from two sides"),
    PREPARATION("against cover, the attack follows two missions of artillery");

    final String title;

    Advantage(String title) {
        this.title = title;
    }

    GameSetup<?> setup() {
        String place = this == NONE ? "." : "o";
        return ScenarioFile.read(
                """
                format: 1
                turns: 8
                tables: {area-fire: {%s}}
                map:
                  terrain: |
                %s
                  height: |
                %s
                  places: {Farm: [1005-1007]}
                sides:
                  - id: blue
                    base: 0106
                    batteries: [{id: guns, calibre: 105, observer: fo}]
                    formations:
                      - id: first
                        units: [%s, %s, {id: fo, type: observer, hex: 0101}]
                  - id: red
                    base: 1906
                    formations:
                      - id: garrison
                        units: [%s]
                victory: {objectives: [{place: Farm, points: 1}]}
                orders: |
                  seat first
                  opsheet go attack
                    units a b
                    zone 0101-1911
                    objective Farm
                    failure 0106
                  end
                  %s
                  seat garrison
                  opsheet stay hasty-defence
                    units c
                    zone 0101-1911
                    objective Farm
                    failure 1906
                    end
                """.formatted(
                                this == NO_SURPRISE ? "surprise: 0" : "",
                                grid(place, "."),
                                grid(this == HEIGHT ? "1" : "0", "0"),
                                company("a", 2, "move"),
                                company("b", this == CROSS_FIRE ? 18 : 1, "move"),
                                company("c", 10, this == DIGGING ? "dug-in" : "fire"),
                                this == PREPARATION ? "artillery prep 1006 he for 2" : ""),
                Fieldpost.SYSTEMS);
    }

    private static String grid(String farm, String elsewhere) {
        return IntStream.rangeClosed(1, 11)
                .mapToObj(row -> "    " + (elsewhere + " ").repeat(9) + (row >= 5 && row <= 7 ? farm : elsewhere)
                        + (" " + elsewhere).repeat(9))
                .collect(Collectors.joining("\n"));
    }

    /** Three platoons abreast, with a machine gun. */
    private static String company(String name, int column, String mode) {
        return IntStream.rangeClosed(1, 4)
                .mapToObj(n -> "{id: %s%d, type: %s, company: %s, hex: %s, mode: %s}"
                        .formatted(
                                name,
                                n,
                                n == 4 ? "mg-section" : "rifle-platoon",
                                name,
                                RandomBattle.label(column, n == 4 ? 6 : 4 + n),
                                mode))
                .collect(Collectors.joining(", "));
    }
}
