package fieldpost.systems.platoon.staff;

import fieldpost.engine.map.Hex;
import fieldpost.engine.rules.Rule;
import fieldpost.systems.platoon.rules.orders.FirePolicy;
import fieldpost.systems.platoon.rules.orders.Instruction;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One unit's part in its opsheet, and its instructions. */
public final class UnitDuty {
    static final int NO_PLAN = 0;

    public enum Role {
        ON_ROUTE,
        ON_ALTERNATE,
        IN_RESERVE,
        WITHDRAWING,
        RALLIED
    }

    /**
     * A duty between two turns.
     *
     * @param leg how many waypoints of its route it has passed
     * @param post the hex that the staff has picked for it
     * @param bound the viewpoint that an observer has set out for and not yet reached
     * @param waived the rules that the referee has waived for its instructions
     */
    public record Saved(
            int plan,
            Role role,
            int leg,
            @Nullable Hex post,
            @Nullable Hex bound,
            FirePolicy policy,
            List<Instruction> instructions,
            int instructedIn,
            List<String> waived) {
        static final Saved NONE =
                new Saved(NO_PLAN, Role.ON_ROUTE, 0, null, null, FirePolicy.FREE, List.of(), -1, List.of());
    }

    private final Deque<Instruction> instructions;
    private final SortedSet<String> waived;
    private final Runnable onChange;
    private final Consumer<Hex> onPost;
    private int plan;
    private Role role;
    private int leg;
    private @Nullable Hex post;
    private @Nullable Hex bound;
    private FirePolicy policy;
    private int instructedIn;

    UnitDuty(Saved saved, Runnable onChange, Consumer<Hex> onPost) {
        this.onChange = onChange;
        this.onPost = onPost;
        plan = saved.plan();
        role = saved.role();
        leg = saved.leg();
        if (saved.post() != null) {
            takePost(saved.post());
        }
        bound = saved.bound();
        policy = saved.policy();
        instructions = new ArrayDeque<>(saved.instructions());
        instructedIn = saved.instructedIn();
        waived = new TreeSet<>(saved.waived());
    }

    Saved save() {
        return new Saved(
                plan, role, leg, post, bound, policy, List.copyOf(instructions), instructedIn, List.copyOf(waived));
    }

    int plan() {
        return plan;
    }

    /** A new opsheet, or none, ends the instructions of earlier turns. */
    void assign(int number, Role first, FirePolicy opening, int turn) {
        plan = number;
        policy = opening;
        change(first, 0);
        if (instructedIn < turn) {
            instructions.clear();
        }
    }

    public Role role() {
        return role;
    }

    public boolean isFallingBack() {
        return role == Role.WITHDRAWING || role == Role.RALLIED;
    }

    public void change(Role next, int firstLeg) {
        role = next;
        leg = firstLeg;
        post = null;
        bound = null;
        onChange.run();
    }

    public int leg() {
        return leg;
    }

    public void passWaypoint() {
        leg++;
    }

    public Optional<Hex> post() {
        return Optional.ofNullable(post);
    }

    public void takePost(Hex hex) {
        post = hex;
        onPost.accept(hex);
    }

    public Optional<Hex> bound() {
        return Optional.ofNullable(bound);
    }

    public void bindFor(@Nullable Hex viewpoint) {
        bound = viewpoint;
    }

    public FirePolicy policy() {
        return policy;
    }

    void adopt(FirePolicy other) {
        policy = other;
    }

    /** The first instruction of a turn replaces whatever is left of earlier ones. */
    public void instruct(Instruction instruction, int turn) {
        if (instructedIn < turn) {
            dropInstructions();
        }
        instructedIn = turn;
        instructions.add(instruction);
    }

    public void excuseFrom(Collection<String> rules) {
        waived.addAll(rules);
    }

    /** Only until its instructions are carried out. */
    public boolean isExcusedFrom(Rule rule) {
        return !instructions.isEmpty() && wasExcusedFrom(rule);
    }

    /** For its last instructions, even if they are carried out. */
    boolean wasExcusedFrom(Rule rule) {
        return waived.contains(rule.key());
    }

    public List<Instruction> instructions() {
        return List.copyOf(instructions);
    }

    public Optional<Instruction> nextInstruction() {
        return Optional.ofNullable(instructions.peek());
    }

    public void instructionDone() {
        instructions.poll();
    }

    public void continueWith(Instruction rest) {
        instructions.poll();
        instructions.push(rest);
    }

    void drop(Instruction instruction) {
        instructions.remove(instruction);
    }

    public void dropInstructions() {
        instructions.clear();
        waived.clear();
    }
}
