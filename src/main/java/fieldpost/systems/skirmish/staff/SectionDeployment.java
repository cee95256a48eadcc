package fieldpost.systems.skirmish.staff;

import static fieldpost.systems.skirmish.rules.SkirmishMessages.say;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Names;
import fieldpost.engine.rules.Finding;
import fieldpost.engine.wording.Words;
import fieldpost.systems.common.rules.CommonMessages;
import fieldpost.systems.common.staff.OpsheetIntake;
import fieldpost.systems.skirmish.rules.Drill;
import fieldpost.systems.skirmish.rules.Section;
import fieldpost.systems.skirmish.rules.SectionSyntax;
import fieldpost.systems.skirmish.rules.SkirmishCover;
import fieldpost.systems.skirmish.rules.SkirmishRule;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Checks a side’s set-up, and puts its sections where their commanders say. No man is put outside the set-up area. */
final class SectionDeployment {

    private record Claim(OpsheetIntake.Other line, SectionSyntax.Deploy order) {}

    private final SkirmishKnowledge side;
    private final List<Finding> findings;
    private final Map<String, Claim> claims = new LinkedHashMap<>();

    /** It adds to the findings. */
    SectionDeployment(SkirmishKnowledge side, List<Finding> findings) {
        this.side = side;
        this.findings = findings;
    }

    /** Of two lines for one section, the later counts. */
    void read(OpsheetIntake.Other line, SectionSyntax.Deploy order) {
        Optional<Words> fault = faultOf(line.seat(), order);
        if (fault.isPresent()) {
            findings.add(Finding.error(
                    line.seat(), SkirmishRule.SET_UP.key(), line.statement().line(), fault.get()));
            return;
        }
        Claim earlier = claims.put(order.section(), new Claim(line, order));
        if (earlier != null) {
            warn(earlier.line(), CommonMessages.say("deploy.overruled"));
        }
        if (order.hidden() && side.ground().cover(order.hex()) == SkirmishCover.NONE) {
            warn(line, say("deploy.no-cover", label(order.hex())));
        }
    }

    private void warn(OpsheetIntake.Other line, Words message) {
        findings.add(Finding.warning(
                line.seat(), SkirmishRule.SET_UP.key(), line.statement().line(), message));
    }

    private Optional<Words> faultOf(String seat, SectionSyntax.Deploy order) {
        List<Section> own = side.sections().stream()
                .filter(section ->
                        !section.isLost() && section.badge().formation().equals(seat))
                .toList();
        if (side.turn() > 0) {
            return Optional.of(CommonMessages.say("deploy.too-late"));
        }
        return own.stream()
                .filter(section -> section.id().equals(order.section()))
                .findFirst()
                .map(section -> faultOf(section, order))
                .orElseGet(() -> Optional.of(say(
                        "hero.no-section",
                        order.section(),
                        Names.suggestion(
                                order.section(), own.stream().map(Section::id).toList()))));
    }

    private Optional<Words> faultOf(Section section, SectionSyntax.Deploy order) {
        Area area = areaOf(section);
        String formation = side.setup().nameOf(section.badge().formation());
        Hex hex = order.hex();
        if (area.isEmpty()) {
            return Optional.of(CommonMessages.say("deploy.no-area", formation, section.id()));
        } else if (!side.setup().isFree(section)) {
            return Optional.of(
                    CommonMessages.say("deploy.laid-down", section.id(), !section.isOnField(), label(section.hex())));
        } else if (!area.contains(hex)) {
            return Optional.of(
                    CommonMessages.say("deploy.outside-area", label(hex), formation, label(area.nearestTo(hex))));
        } else if (!side.ground().canStand(section.troops(), hex)) {
            return Optional.of(say("ruling.cannot-stand", section.id(), label(hex)));
        } else if (order.drill() == Drill.LINE && !side.rules().canFormLine(section.troops())) {
            return Optional.of(say("deploy.no-line", section.id()));
        }
        return side.onField().stream()
                .filter(other -> !other.id().equals(section.id()) && keeps(other, hex))
                .findFirst()
                .map(other -> say("deploy.taken", label(hex), other.id()));
    }

    /** A section that is free to be deployed, and has not been, gives way. */
    private boolean keeps(Section section, Hex hex) {
        Claim claim = claims.get(section.id());
        return claim == null
                ? !side.setup().isFree(section) && section.hexes().contains(hex)
                : claim.order().hex().equals(hex);
    }

    /** The side’s sections as they then stand. */
    List<Section> carryOut(List<Section> before) {
        List<Hex> claimed =
                claims.values().stream().map(claim -> claim.order().hex()).toList();
        List<Section> sections = new ArrayList<>(before);
        List<Integer> moving = new ArrayList<>();
        for (int i = 0; i < sections.size(); i++) {
            Section section = sections.get(i);
            Claim claim = claims.get(section.id());
            if (claim != null) {
                Drill drill = Objects.requireNonNullElse(claim.order().drill(), section.drill());
                sections.set(
                        i,
                        gathered(
                                section.in(drill).hiddenIf(claim.order().hidden()),
                                claim.order().hex()));
                moving.add(i);
            }
        }
        for (int i = 0; i < sections.size(); i++) {
            Section section = sections.get(i);
            if (!claims.containsKey(section.id())
                    && side.setup().isFree(section)
                    && section.hexes().stream().anyMatch(claimed::contains)) {
                sections.set(i, gathered(section, nearestRoom(section, sections)));
                moving.add(i);
            }
        }
        moving.forEach(i -> sections.set(i, drawnUp(sections.get(i), sections)));
        return sections;
    }

    private Section gathered(Section section, Hex hex) {
        return side.ground().drawnUp(section, hex, hex, other -> true);
    }

    private Hex nearestRoom(Section section, List<Section> sections) {
        Set<Hex> taken = takenBesides(section, sections);
        Area room = areaOf(section)
                .where(hex -> !taken.contains(hex) && side.ground().canStand(section.troops(), hex));
        return room.isEmpty() ? section.hex() : room.nearestTo(section.hex());
    }

    private Section drawnUp(Section section, List<Section> sections) {
        Set<Hex> taken = takenBesides(section, sections);
        Hex front = side.ground().map().grid().opposite(side.setup().base());
        return side.ground()
                .drawnUp(
                        section,
                        section.hex(),
                        front,
                        hex -> taken.contains(hex) || !areaOf(section).contains(hex));
    }

    private static Set<Hex> takenBesides(Section section, List<Section> sections) {
        return sections.stream()
                .filter(other -> other.isOnField() && !other.id().equals(section.id()))
                .flatMap(other -> other.hexes().stream())
                .collect(Collectors.toSet());
    }

    private Area areaOf(Section section) {
        return side.setup().setUp().areaOf(section.badge().formation());
    }

    private String label(Hex hex) {
        return side.ground().map().label(hex);
    }
}
