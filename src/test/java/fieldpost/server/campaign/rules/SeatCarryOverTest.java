package fieldpost.server.campaign.rules;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.engine.scenario.Seat;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SeatCarryOverTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            by id, in any order       | a=ann b=bob       | ''  | side b a   | a=ann b=bob                 | ''
            else in order             | side=cy a=ann b=bob | '' | side x y  | side=cy x=ann y=bob         | ''
            stand-ins stay            | b=bob             | ''  | side x y z | y=bob                       | ''
            into any empty seat       | a=ann b=bob       | ''  | side a     | a=ann side=bob              | ''
            or else into the reserve  | side=cy a=ann b=bob | '' | side a    | side=cy a=ann               | bob
            and back from it          | side=cy a=ann b=bob | di | side a b c | side=cy a=ann b=bob c=di   | ''
            nobody sits out for a double | side=ann a=ann b=bob | '' | side a | side=ann a=bob            | ''
            a whole side stays his    | side=ann a=ann b=ann | '' | side x y z | side=ann x=ann y=ann z=ann | ''
            """)
    void playersAreCarriedOver(String how, String held, String waiting, String next, String seated, String reserve) {
        var reseating = new SeatCarryOver(seats("side a b"), holders(held), words(waiting), seats(next));
        assertThat(reseating.seated()).as(how).isEqualTo(holders(seated));
        assertThat(reseating.reserve()).isEqualTo(words(reserve));
    }

    private static List<Seat> seats(String ids) {
        return words(ids).stream().map(id -> new Seat(id, id, "side")).toList();
    }

    private static Map<String, String> holders(String pairs) {
        return words(pairs).stream()
                .map(pair -> pair.split("="))
                .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));
    }

    private static List<String> words(String text) {
        return text.isEmpty() ? List.of() : List.of(text.split(" "));
    }
}
