package fieldpost.files.renaming;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import fieldpost.engine.orders.VocabularyTerm;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;

/** One member of a side, before an edit and after it. */
record Rename(RenameCandidate was, RenameCandidate is) {
    /** A spreadsheet does not say which row was which, so these are tried in turn on those that are left. */
    private static final List<BiPredicate<RenameCandidate, RenameCandidate>> LIKENESSES = List.of(
            (was, is) -> was.term().equals(is.term()) && was.traits().equals(is.traits()),
            (was, is) -> was.key().equals(is.key()),
            (was, is) -> was.nameKey().equals(is.nameKey()),
            (was, is) -> was.traits().equals(is.traits()),
            // The sheet may have left columns out.
            (was, is) -> is.traits().size() > 1 && was.traits().containsAll(is.traits()));

    /** Every member that is still there, whether or not it has changed. */
    static List<Rename> between(List<RenameCandidate> before, List<RenameCandidate> after) {
        List<Rename> pairs = new ArrayList<>();
        Set<RenameCandidate> old = new LinkedHashSet<>(before);
        Set<RenameCandidate> fresh = new LinkedHashSet<>(after);
        for (BiPredicate<RenameCandidate, RenameCandidate> alike : LIKENESSES) {
            for (RenameCandidate was : List.copyOf(old)) {
                fresh.stream()
                        .filter(is -> is.sort() == was.sort()
                                && is.sort() != VocabularyTerm.Sort.COMPANY
                                && alike.test(was, is))
                        .findFirst()
                        .ifPresent(is -> {
                            pairs.add(new Rename(was, is));
                            old.remove(was);
                            fresh.remove(is);
                        });
            }
        }
        Map<String, List<Rename>> byCompany = pairs.stream().collect(groupingBy(pair -> pair.was.company()));
        for (RenameCandidate was : old) {
            if (was.sort() == VocabularyTerm.Sort.COMPANY) {
                Set<String> joined = byCompany.getOrDefault(was.id(), List.of()).stream()
                        .map(unit -> unit.is.company())
                        .collect(toSet());
                // A company is where its units are.
                fresh.stream()
                        .filter(is -> is.sort() == VocabularyTerm.Sort.COMPANY)
                        .filter(is ->
                                joined.contains(was.id()) ? is.id().equals(was.id()) : joined.equals(Set.of(is.id())))
                        .findFirst()
                        .ifPresent(is -> pairs.add(new Rename(was, is)));
            }
        }
        return pairs;
    }

    boolean changesId() {
        return !was.key().equals(is.key());
    }
}
