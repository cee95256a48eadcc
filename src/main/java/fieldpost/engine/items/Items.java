package fieldpost.engine.items;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/**
 * What a stream of one stage does, as a loop. A battle asks such questions of a few things a million times, and a
 * stream costs more to set up than to run. Everywhere else, use streams.
 */
public final class Items {
    private Items() {}

    public static <T> boolean any(Iterable<T> items, Predicate<? super T> test) {
        for (T item : items) {
            if (test.test(item)) {
                return true;
            }
        }
        return false;
    }

    public static <T> boolean none(Iterable<T> items, Predicate<? super T> test) {
        return !any(items, test);
    }

    public static <T> boolean all(Iterable<T> items, Predicate<? super T> test) {
        for (T item : items) {
            if (!test.test(item)) {
                return false;
            }
        }
        return true;
    }

    public static <T> Optional<T> first(Iterable<T> items, Predicate<? super T> test) {
        for (T item : items) {
            if (test.test(item)) {
                return Optional.of(item);
            }
        }
        return Optional.empty();
    }

    /** Do not change the list. */
    public static <T> List<T> where(Iterable<T> items, Predicate<? super T> test) {
        List<T> found = null;
        for (T item : items) {
            if (test.test(item)) {
                found = found == null ? new ArrayList<>(4) : found;
                found.add(item);
            }
        }
        return found == null ? List.of() : found;
    }

    public static <T, R> List<R> map(Collection<T> items, Function<? super T, ? extends R> change) {
        if (items.size() == 1) {
            return List.of(change.apply(items.iterator().next()));
        }
        List<R> changed = new ArrayList<>(items.size());
        for (T item : items) {
            changed.add(change.apply(item));
        }
        return changed;
    }

    public static <T> int sum(Iterable<T> items, ToIntFunction<? super T> number) {
        int sum = 0;
        for (T item : items) {
            sum += number.applyAsInt(item);
        }
        return sum;
    }
}
