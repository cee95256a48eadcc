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

    private static final List<String> SIGNS = List.of(
            "\0",
            "\r",
            "\n",
            "\u0085",
            "\u2028",
            "\uFEFF",
            "\u202E",
            "\uD83D",
            "😀",
            "İ",
            "٣",
            "'",
            "\"",
            "\"\\U",
            "\"\\UFFFFFFFF\"",
            "\"\\x",
            "#",
            "&a ",
            "*a ",
            "!",
            "!!set ",
            "!%zz ",
            "<<: ",
            "? ",
            "|9",
            ">",
            "%",
            "\n---\n",
            "\n%YAML 9999999999.1\n",
            "{",
            "]");

    private Mangled() {}

    /** As by a bad line or editor: cut short, with pieces lost or doubled, or with strange signs. */
    static String byLetters(String text, Random random) {
        var mangled = new StringBuilder(text);
        for (int i = random.nextInt(3); i >= 0; i--) {
            int at = random.nextInt(mangled.length() + 1);
            int end = Math.min(mangled.length(), at + random.nextInt(60));
            switch (random.nextInt(8)) {
                case 0 -> mangled.setLength(at);
                case 1 -> mangled.delete(at, end);
                case 2 -> mangled.insert(at, mangled.substring(at, end));
                case 3, 4 -> mangled.insert(mangled.indexOf(" ", at) + 1, SIGNS.get(random.nextInt(SIGNS.size())));
                default -> mangled.insert(at, SIGNS.get(random.nextInt(SIGNS.size())));
            }
        }
        return mangled.toString();
    }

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
