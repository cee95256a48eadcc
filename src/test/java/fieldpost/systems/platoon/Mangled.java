package fieldpost.systems.platoon;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Text with a few words lost, swapped or replaced, as by a careless hand. */
final class Mangled {
    private static final List<String> JUNK = List.of(
            "",
            "0",
            "-1",
            "99999999999",
            "\"",
            "-",
            "[",
            "{a: b}",
            "[]",
            "*x",
            "é",
            "then",
            "end",
            "null",
            ": :",
            "0101-",
            "\t");

    private Mangled() {}

    static String of(String text, Random random) {
        List<String> words = new ArrayList<>(List.of(text.split("(?<=[ \n,])|(?=[\n,}])")));
        for (int i = random.nextInt(3); i >= 0; i--) {
            int at = random.nextInt(words.size());
            while (words.get(at).isBlank() || words.get(at).strip().length() == 1) {
                at = random.nextInt(words.size());
            }
            String other = random.nextBoolean()
                    ? JUNK.get(random.nextInt(JUNK.size()))
                    : words.get(random.nextInt(words.size())).strip();
            words.set(at, words.get(at).replace(words.get(at).strip(), other));
        }
        return String.join("", words);
    }
}
