package fieldpost.systems.platoon.staff.support;

import static java.util.Comparator.comparing;

import fieldpost.engine.items.Items;
import fieldpost.engine.map.Hex;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitKind;
import fieldpost.systems.platoon.rules.orders.Instruction;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.UnitDuty;
import fieldpost.systems.platoon.staff.support.Viewpoints.Viewpoint;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Shares a formation's targets among those of its observers who have nothing else to do. The staff moves them by it,
 * and the check of orders asks it what they will see.
 */
public final class ObservationPlan {

    /**
     * An observer's place, and the target that he goes there for.
     *
     * @param from the first turn at whose allotment he can be there
     */
    public record Post(Unit observer, Hex hex, int from, FireTarget target) {

        /** Whether he has a turn in hand, for a covered way or to stay hidden. */
        public boolean hasTimeToSpare() {
            return from < target.first();
        }
    }

    private final Headquarters hq;
    private final ArtilleryAllotment artillery;
    private final int now;
    private final List<FireTarget> targets;
    private final List<Unit> free;
    private final List<Post> posts = new ArrayList<>();

    /** Those that nobody has yet been found for, the most pressing first. */
    private final List<FireTarget> unseen;

    private final Deque<FireTarget> toShare;

    private record Start(Unit observer, Viewpoint place) {}

    private final Map<Start, Viewpoints> ways = new HashMap<>();

    public ObservationPlan(Headquarters hq, String formation) {
        this.hq = hq;
        this.artillery = new ArtilleryAllotment(hq, Map.of());
        this.now = Math.max(1, hq.turn());
        this.targets = FireTarget.of(hq, formation);
        this.free = hq.roster().of(formation, this::isFree);
        List<Unit> settled = targets.isEmpty()
                ? List.of()
                : hq.roster()
                        .where(unit -> isObserver(unit)
                                && !free.contains(unit)
                                && Items.any(targets, target -> target.isSeenFrom(hq, unit.hex()))
                                && staysPut(unit));
        this.unseen = new ArrayList<>(targets);
        unseen.removeIf(target -> settled.stream().anyMatch(unit -> target.isSeenFrom(hq, unit.hex())));
        this.toShare = new ArrayDeque<>(unseen);
    }

    /** Where an observer is to be next. Empty if no target needs him. */
    public Optional<Post> postOf(Unit observer) {
        while (free.contains(observer) && postsOf(observer).isEmpty() && !toShare.isEmpty()) {
            share(toShare.remove());
        }
        return postsOf(observer).stream().findFirst();
    }

    /** Whether an observer stands where he sees it, or will get there in time. */
    public boolean covers(FireTarget target) {
        while (toShare.contains(target)) {
            share(toShare.remove());
        }
        return !unseen.contains(target);
    }

    private List<Post> postsOf(Unit observer) {
        return Items.where(posts, post -> post.observer().equals(observer));
    }

    private boolean isObserver(Unit unit) {
        return unit.kind() == UnitKind.OBSERVER && unit.isOnMap() && !unit.isBroken() && artillery.canCall(unit);
    }

    /** Whether the staff may send a unit to a viewpoint. */
    private boolean isFree(Unit unit) {
        return isObserver(unit) && hq.plans().duty(unit).nextInstruction().isEmpty() && isLeftToItself(unit);
    }

    /** Whether no opsheet gives an observer a place or a task of his own. */
    boolean isLeftToItself(Unit unit) {
        UnitDuty duty = hq.plans().duty(unit);
        return !hq.side().establishment().isHq(unit)
                && !hq.actsWithoutOrders(unit)
                && !duty.isFallingBack()
                && duty.role() != UnitDuty.Role.IN_RESERVE
                && hq.plans().assembling(unit).isEmpty()
                && hq.plans().of(unit).filter(plan -> plan.hasTaskFor(unit)).isEmpty();
    }

    /** Whether an observer who is not this plan's to move can be relied on to keep watch where he is. */
    private boolean staysPut(Unit unit) {
        UnitDuty duty = hq.plans().duty(unit);
        if (unit.isHidden()) {
            return false;
        } else if (duty.nextInstruction().isPresent()) {
            return duty.instructions().stream()
                    .allMatch(instruction -> instruction instanceof Instruction.Stance stance
                            && stance.change() != Instruction.Change.HIDE);
        } else if (isFree(unit)) {
            return hq.plans().of(unit).isEmpty()
                    && FireTarget.of(hq, unit.formation()).stream()
                            .allMatch(target -> target.isSeenFrom(hq, unit.hex()));
        }
        return hq.plans().of(unit).isEmpty() || duty.post().filter(unit::isAt).isPresent();
    }

    private void share(FireTarget target) {
        if (!unseen.contains(target)) {
            return;
        }
        free.stream()
                .flatMap(observer -> offer(observer, target).stream())
                .min(comparing((Post post) -> post.from() > Math.max(target.first(), now + 1))
                        .thenComparing(post -> !postsOf(post.observer()).isEmpty())
                        .thenComparing(post -> !isAtOrBoundFor(post))
                        .thenComparing(post -> seesAnother(post.observer(), target))
                        .thenComparingInt(Post::from))
                .ifPresent(post -> {
                    posts.add(post);
                    unseen.removeIf(each -> post.from() <= each.last() && each.isSeenFrom(hq, post.hex()));
                });
    }

    /** One who has a post already can go on from it, once its fire has fallen. */
    private Optional<Post> offer(Unit observer, FireTarget target) {
        List<Post> earlier = postsOf(observer);
        Viewpoint start = new Viewpoint(observer.hex(), now);
        if (!earlier.isEmpty()) {
            Post last = earlier.get(earlier.size() - 1);
            start = new Viewpoint(
                    last.hex(), Math.max(last.from(), last.target().first()));
        }
        if (observer.isHidden() && target.conditional()) {
            return Optional.empty();
        }
        boolean hasColleague = free.stream()
                .anyMatch(other -> !other.equals(observer) && postsOf(other).isEmpty());
        List<FireTarget> others = hasColleague && target.isSeenFrom(hq, start.hex())
                ? List.of()
                : toShare.stream().filter(unseen::contains).toList();
        return ways.computeIfAbsent(
                        new Start(observer, start), from -> new Viewpoints(hq, observer, from.place(), targets))
                .on(target, others)
                .map(place -> new Post(observer, place.hex(), place.from(), target));
    }

    private boolean isAtOrBoundFor(Post post) {
        return post.observer().isAt(post.hex())
                || hq.plans().duty(post.observer()).bound().equals(Optional.of(post.hex()));
    }

    private boolean seesAnother(Unit observer, FireTarget target) {
        return unseen.stream().anyMatch(other -> !other.equals(target) && other.isSeenFrom(hq, observer.hex()));
    }
}
