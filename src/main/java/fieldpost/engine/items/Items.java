package fieldpost.engine.items;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/**
 * What a stream of one stage does, as a loop. A battle asks such questions of a few things a million times, and a
 * stream or an iterator costs more to set up than to run. Everywhere else, use streams. Change no list that it gives.
 */
public final class Items {
    private Items() {}

    public static <T> boolean any(List<T> items, Predicate<? super T> test) {
        return indexOf(items, test, true) >= 0;
    }

    public static <T> boolean none(List<T> items, Predicate<? super T> test) {
        return indexOf(items, test, true) < 0;
    }

    public static <T> boolean all(List<T> items, Predicate<? super T> test) {
        return indexOf(items, test, false) < 0;
    }

    public static <T> Optional<T> first(List<T> items, Predicate<? super T> test) {
        int first = indexOf(items, test, true);
        return first < 0 ? Optional.empty() : Optional.of(items.get(first));
    }

    private static <T> int indexOf(List<T> items, Predicate<? super T> test, boolean answer) {
        for (int i = 0, size = items.size(); i < size; i++) {
            if (test.test(items.get(i)) == answer) {
                return i;
            }
        }
        return -1;
    }

    public static <T> List<T> where(List<T> items, Predicate<? super T> test) {
        List<T> found = List.of();
        for (int i = 0, size = items.size(); i < size; i++) {
            T item = items.get(i);
            if (test.test(item)) {
                found = with(found, item);
            }
        }
        return found;
    }

    /** For building up a list from {@code List.of()}; the one that is passed in is used up. Most stay too short to need an array. */
    public static <T> List<T> with(List<T> sofar, T item) {
        if (sofar instanceof ArrayList<T> growing) {
            growing.add(item);
            return growing;
        } else if (sofar.size() < 2) {
            return sofar.isEmpty() ? List.of(item) : List.of(sofar.get(0), item);
        }
        List<T> longer = new ArrayList<>();
        longer.add(sofar.get(0));
        longer.add(sofar.get(1));
        longer.add(item);
        return longer;
    }

    public static <T, R> List<R> map(List<T> items, Function<? super T, ? extends R> change) {
        int size = items.size();
        if (size < 2) {
            return size == 0 ? List.of() : List.of(change.apply(items.get(0)));
        }
        List<R> changed = new ArrayList<>(size);
        for (int i = 0; i < size; i++) {
            changed.add(change.apply(items.get(i)));
        }
        return changed;
    }

    /** Each once, where it first stands. For short lists, as each is compared with all before it. */
    public static <T, R> List<R> distinct(List<T> items, Function<? super T, ? extends R> change) {
        List<R> found = List.of();
        for (int i = 0, size = items.size(); i < size; i++) {
            R changed = change.apply(items.get(i));
            if (!found.contains(changed)) {
                found = with(found, changed);
            }
        }
        return found;
    }

    /** If either is empty, it gives the other itself. */
    public static <T> List<T> join(List<T> first, List<T> second) {
        if (first.isEmpty() || second.isEmpty()) {
            return first.isEmpty() ? second : first;
        }
        List<T> both = new ArrayList<>(first.size() + second.size());
        both.addAll(first);
        both.addAll(second);
        return both;
    }

    public static <T> int sum(List<T> items, ToIntFunction<? super T> number) {
        int sum = 0;
        for (int i = 0, size = items.size(); i < size; i++) {
            sum += number.applyAsInt(items.get(i));
        }
        return sum;
    }

    /** The first of those with the least number. */
    public static <T> Optional<T> least(List<T> items, ToIntFunction<? super T> number) {
        int first = -1;
        int least = 0;
        for (int i = 0, size = items.size(); i < size; i++) {
            int its = number.applyAsInt(items.get(i));
            if (first < 0 || its < least) {
                first = i;
                least = its;
            }
        }
        return first < 0 ? Optional.empty() : Optional.of(items.get(first));
    }

    public static <T> int count(List<T> items, Predicate<? super T> test) {
        int count = 0;
        for (int i = 0, size = items.size(); i < size; i++) {
            count += test.test(items.get(i)) ? 1 : 0;
        }
        return count;
    }
}
