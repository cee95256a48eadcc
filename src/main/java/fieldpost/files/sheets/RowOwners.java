package fieldpost.files.sheets;

import fieldpost.engine.orders.Names;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.ScenarioKey;
import fieldpost.files.yaml.ScenarioDraft;
import fieldpost.files.yaml.YamlPath;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the side and formation that each row belongs to, and makes those that are new. */
record RowOwners(Level level, SheetImport sheetImport) {
    static final ScenarioKey SIDE = ScenarioKey.of("side", "Side", ScenarioKey.Kind.ID)
            .needed()
            .hinted("Its id or name. Left blank, that of the row above");
    static final ScenarioKey FORMATION = ScenarioKey.of("formation", "Formation", ScenarioKey.Kind.ID)
            .needed()
            .hinted("Its id or name; a new name makes a new formation. Left blank, that of the row above");
    private static final YamlPath SIDES = YamlPath.of("sides");
    private static final int MOST_FORMATIONS = 100;

    /** Where a list stands. */
    enum Level {
        SCENARIO,
        VICTORY,
        SIDE,
        FORMATION;

        List<ScenarioKey> columns() {
            return switch (this) {
                case SCENARIO, VICTORY -> List.of();
                case SIDE -> List.of(RowOwners.SIDE);
                case FORMATION -> List.of(RowOwners.SIDE, RowOwners.FORMATION);
            };
        }
    }

    /** Its {@code ids} are those of its side and its formation, as far as it has them. */
    record Owner(YamlPath path, List<String> ids, String name) {
        String side() {
            return ids.isEmpty() ? "" : ids.get(0);
        }
    }

    private record Address(SheetRow row, Optional<Cell> side, Optional<Cell> formation) {}

    static List<Owner> all(ScenarioDraft draft, Level level) {
        var root = new Owner(level == Level.VICTORY ? YamlPath.of("victory") : YamlPath.of(), List.of(), "");
        return switch (level) {
            case SCENARIO, VICTORY -> List.of(root);
            case SIDE -> within(draft, root, "sides");
            case FORMATION ->
                within(draft, root, "sides").stream()
                        .flatMap(side -> within(draft, side, "formations").stream())
                        .toList();
        };
    }

    private static List<Owner> within(ScenarioDraft draft, Owner parent, String list) {
        return draft.items(parent.path().then(list)).stream()
                .map(item -> {
                    String id = draft.text(item.then("id"));
                    String name = draft.text(item.then("name"));
                    return new Owner(
                            item,
                            Stream.concat(parent.ids().stream(), Stream.of(id)).toList(),
                            name.isEmpty() ? id : name);
                })
                .toList();
    }

    /** The rows of each owner, in the order written. Rows that have none are refused. */
    Map<Owner, List<SheetRow>> sort(List<SheetRow> rows) {
        List<Address> addresses = addresses(rows);
        if (level == Level.FORMATION) {
            makeSides(addresses.stream()
                    .flatMap(address -> address.side().stream())
                    .toList());
            all(sheetImport.draft(), Level.SIDE).forEach(side -> dropPlaceholders(side, addresses));
            all(sheetImport.draft(), Level.SIDE).forEach(side -> renameFormations(side, addresses));
        }
        Map<Owner, List<SheetRow>> sorted = new LinkedHashMap<>();
        for (Address address : addresses) {
            sheetImport.attempt(() -> sorted.computeIfAbsent(owner(address), none -> new ArrayList<>())
                    .add(address.row()));
        }
        return sorted;
    }

    private static List<Address> addresses(List<SheetRow> rows) {
        List<Address> addresses = new ArrayList<>();
        for (SheetRow row : rows) {
            Optional<Address> above = addresses.isEmpty()
                    ? Optional.empty()
                    : Optional.of(addresses.get(addresses.size() - 1))
                            .filter(last -> last.row().header().equals(row.header()));
            Optional<Cell> side = row.filled(SIDE).or(() -> above.flatMap(Address::side));
            Optional<Cell> formation = row.filled(FORMATION)
                    .or(() -> above.filter(last -> key(last.side()).equals(key(side)))
                            .flatMap(Address::formation));
            addresses.add(new Address(row, side, formation));
        }
        // A side's name on a row of its own only heads the rows below it.
        return addresses.stream()
                .filter(address -> address.formation().isPresent()
                        || address.row().cell(FORMATION).isEmpty()
                        || address.row()
                                .hasAny(address.row()
                                        .header()
                                        .sheetKind()
                                        .subject()
                                        .parts()))
                .toList();
    }

    private static String key(Optional<Cell> cell) {
        return cell.map(Cell::text).map(Names::key).orElse("");
    }

    private static List<Owner> named(List<Owner> owners, Cell cell) {
        String key = Names.key(cell.text());
        List<Owner> byId = owners.stream()
                .filter(owner ->
                        Names.key(owner.ids().get(owner.ids().size() - 1)).equals(key))
                .toList();
        return byId.isEmpty()
                ? owners.stream()
                        .filter(owner -> Names.key(owner.name()).equals(key))
                        .toList()
                : byId;
    }

    private Owner owner(Address address) {
        List<Owner> owners = all(sheetImport.draft(), level);
        if (level.columns().isEmpty()) {
            return owners.get(0);
        }
        if (level == Level.SIDE || address.formation().isEmpty()) {
            Owner side = side(address);
            List<Owner> only = level == Level.SIDE ? List.of(side) : within(sheetImport.draft(), side, "formations");
            if (only.size() != 1) {
                throw address.row()
                        .fault(
                                FORMATION,
                                "say which formation of " + side.name() + " this is in, in a column Formation.");
            }
            return only.get(0);
        }
        Cell formation = address.formation().get();
        if (address.side().isEmpty() && named(owners, formation).size() == 1) {
            return named(owners, formation).get(0);
        }
        Owner side = side(address);
        List<Owner> found = named(within(sheetImport.draft(), side, "formations"), formation);
        if (found.size() > 1) {
            throw formation.fault("two formations are called " + formation.quoted() + ". Write its id: "
                    + Names.list(found, owner -> owner.ids().get(1), "or") + ".");
        }
        return found.isEmpty() ? makeFormation(side, formation) : found.get(0);
    }

    private Owner side(Address address) {
        List<Owner> sides = all(sheetImport.draft(), Level.SIDE);
        Cell cell = address.side()
                .orElseThrow(() -> address.row().fault(SIDE, "say which side this is on, in a column Side."));
        List<Owner> found = named(sides, cell);
        if (found.size() != 1) {
            throw cell.fault(cell.quoted() + " is not one of the two sides. Write "
                    + Names.list(sides, Owner::side, "or") + ".");
        }
        return found.get(0);
    }

    /** A side that has no units yet, and that the sheet does not name, takes the name of one that it does. */
    private void makeSides(List<Cell> cells) {
        List<Owner> sides = all(sheetImport.draft(), Level.SIDE);
        Deque<YamlPath> vacant = sides.stream()
                .filter(side ->
                        cells.stream().noneMatch(cell -> named(sides, cell).contains(side)))
                .filter(side -> within(sheetImport.draft(), side, "formations").stream()
                        .allMatch(formation -> sheetImport
                                .draft()
                                .under(formation.path().then("units"))
                                .isEmpty()))
                .map(Owner::path)
                .collect(Collectors.toCollection(ArrayDeque::new));
        for (Cell cell : cells) {
            List<Owner> now = all(sheetImport.draft(), Level.SIDE);
            if (!named(now, cell).isEmpty()
                    || !Names.suggestion(
                                    cell.text(), now.stream().map(Owner::name).toList())
                            .isEmpty()) {
                continue;
            }
            if (now.size() < 2) {
                sheetImport.edit(old -> old.plus(SIDES, newcomer(cell, "")));
                sheetImport.tell(ImportChange.Kind.ADDED, "Sides", cell.text(), "");
            } else if (!vacant.isEmpty()) {
                YamlPath side = vacant.remove();
                sheetImport.tell(
                        ImportChange.Kind.CHANGED,
                        "Sides",
                        now.get(Integer.parseInt(side.steps().get(1))).name(),
                        "becomes " + cell.text());
                sheetImport.edit(
                        old -> old.with(side.then("id"), freeId(cell, "")).with(side.then("name"), cell.text()));
            }
        }
    }

    /** A blank scenario's empty formations would be seats with nothing to command beside the sheet's own. */
    private void dropPlaceholders(Owner side, List<Address> addresses) {
        List<Owner> formations = within(sheetImport.draft(), side, "formations");
        List<Address> own = of(side, addresses);
        boolean bare = formations.stream()
                .flatMap(formation -> sheetImport.draft().under(formation.path()).stream())
                .allMatch(member -> member.children().isEmpty()
                        && Set.of("id", "name", "units").contains(Names.key(member.name())));
        if (bare
                && !own.isEmpty()
                && own.stream()
                        .allMatch(address -> address.formation()
                                .filter(cell -> named(formations, cell).isEmpty())
                                .isPresent())) {
            formations.forEach(formation -> sheetImport.tell(
                    ImportChange.Kind.REMOVED,
                    "Formations",
                    formation.name(),
                    "of " + side.name() + ", which has no units"));
            sheetImport.edit(old -> old.without(side.path().then("formations")));
        }
    }

    private static List<Address> of(Owner side, List<Address> addresses) {
        return addresses.stream()
                .filter(address -> address.side()
                        .filter(cell -> !named(List.of(side), cell).isEmpty())
                        .isPresent())
                .toList();
    }

    /** A new formation with just the units of one that the sheet does not name is that one, under another name. */
    private void renameFormations(Owner side, List<Address> addresses) {
        List<Owner> formations = within(sheetImport.draft(), side, "formations");
        List<Owner> unnamed = new ArrayList<>(formations);
        Map<String, Cell> cells = new LinkedHashMap<>();
        Map<String, Set<String>> units = new HashMap<>();
        for (Address address : of(side, addresses)) {
            address.formation().ifPresent(cell -> {
                unnamed.removeAll(named(formations, cell));
                if (named(formations, cell).isEmpty()) {
                    cells.putIfAbsent(Names.key(cell.text()), cell);
                    address.row()
                            .header()
                            .sheetKind()
                            .identity()
                            .forEach(id -> units.computeIfAbsent(Names.key(cell.text()), none -> new HashSet<>())
                                    .add(key(address.row().filled(id))));
                }
            });
        }
        for (Owner old : unnamed) {
            Set<String> own = sheetImport.draft().under(old.path().then("units")).stream()
                    .map(unit -> Names.key(EntryLookup.text(unit, "id")))
                    .collect(Collectors.toSet());
            cells.forEach((key, cell) -> {
                if (units.remove(key, own)) {
                    String id = freeId(cell, side.side());
                    sheetImport.tell(ImportChange.Kind.CHANGED, "Formations", old.name(), "becomes " + cell.text());
                    sheetImport.edit(file -> file.with(old.path().then("id"), id));
                    if (!id.equals(cell.text())) {
                        sheetImport.edit(file -> file.with(old.path().then("name"), cell.text()));
                    }
                }
            });
        }
    }

    private Owner makeFormation(Owner side, Cell cell) {
        CellReader.requireValue(cell);
        int count = within(sheetImport.draft(), side, "formations").size();
        if (count >= MOST_FORMATIONS) {
            throw new SheetFault(
                    "A side may have " + MOST_FORMATIONS + " formations, and " + side.name() + " would have more.");
        }
        YamlPath list = side.path().then("formations");
        sheetImport.edit(old -> (count == 0 ? old.without(list) : old).plus(list, newcomer(cell, side.side())));
        sheetImport.tell(ImportChange.Kind.ADDED, "Formations", cell.text(), "of " + side.name());
        sheetImport.check().value(list.then(count, "name"), cell.place());
        return within(sheetImport.draft(), side, "formations").get(count);
    }

    private ScenarioEntry newcomer(Cell cell, String side) {
        ScenarioEntry id = ScenarioEntry.ofText("id", freeId(cell, side));
        return ScenarioEntry.ofKeys(
                "",
                id.value().equals(cell.text()) ? List.of(id) : List.of(id, ScenarioEntry.ofText("name", cell.text())));
    }

    /** Sides and formations share one stock of ids. */
    private String freeId(Cell cell, String side) {
        Set<String> taken = new HashSet<>(Set.of("", "referee", "draw"));
        Stream.of(Level.SIDE, Level.FORMATION)
                .flatMap(each -> all(sheetImport.draft(), each).stream())
                .forEach(owner -> owner.ids().forEach(id -> taken.add(Names.key(id))));
        String stem = slug(side + " " + cell.text());
        return Stream.concat(
                        Stream.of(slug(cell.text()), stem),
                        IntStream.rangeClosed(2, taken.size() + 2).mapToObj(n -> stem + n))
                .filter(id -> !taken.contains(id))
                .findFirst()
                .orElseThrow();
    }

    private static String slug(String name) {
        return "%.36s"
                .formatted(Names.key(name).replaceAll("[^\\p{L}\\p{N}]+", "-"))
                .replaceAll("^-|-$", "");
    }
}
