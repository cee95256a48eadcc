package fieldpost.released;

import fieldpost.Fieldpost;
import fieldpost.engine.Truth;
import fieldpost.engine.view.Report;
import fieldpost.files.saves.FrozenScenario;
import fieldpost.files.saves.Saves;
import fieldpost.server.campaign.rules.Campaign;
import fieldpost.server.campaign.rules.CampaignBattle;
import fieldpost.server.game.store.Snapshot;
import fieldpost.server.jobs.JobKind;
import fieldpost.testing.TestServer;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.util.ClassUtils;

/**
 * The shape of all that {@link Saves} is given, one record or constant a line. A kept game holds only some of them. A
 * record's own name is not stored, so it is listed by the first way that leads to it.
 */
final class StoredRecords {
    private final Set<Class<?>> met = new HashSet<>();
    private final List<String> lines = new ArrayList<>(List.of("format " + Saves.FORMAT));

    private StoredRecords() {}

    /** The line that describes the same record today. */
    static String successorOf(String line, List<String> now) {
        String way = line.replaceFirst("(?<=\\{).*|(?<=^format ).*", "");
        return now.stream().filter(each -> each.startsWith(way)).findFirst().orElse("gone: " + line);
    }

    static List<String> of(TestServer server) {
        var records = new StoredRecords();
        records.walk("scenario", FrozenScenario.class);
        records.walk("inputs", Snapshot.Inputs.class);
        records.walk("report", Report.class);
        records.walk("truth", Truth.class);
        records.walk("campaign", Campaign.class);
        records.walk("chapter", CampaignBattle.class);
        Fieldpost.SYSTEMS.all().forEach(system -> records.walk(system.key(), system.stateType()));
        server.beans(JobKind.class).stream()
                .map(jobKind -> ((JobKind<?, ?>) jobKind).traits())
                .sorted(Comparator.comparing(traits -> traits.name()))
                .forEach(traits -> {
                    records.walk(traits.name() + "-input", traits.inputType());
                    records.walk(traits.name() + "-tally", traits.tallyType());
                });
        records.walk(
                "unwritten-letter",
                ClassUtils.resolveClassName("fieldpost.server.game.letters.ReportLetterService.Notes", null));
        return records.lines;
    }

    private void walk(String way, Type type) {
        if (type instanceof ParameterizedType generic) {
            Stream.of(generic.getActualTypeArguments()).forEach(argument -> walk(way, argument));
            walk(way, generic.getRawType());
        } else if (type instanceof Class<?> own && isOwn(own) && met.add(own)) {
            if (own.isEnum()) {
                Stream.of(own.getEnumConstants())
                        .forEach(constant -> lines.add(way + " = " + ((Enum<?>) constant).name()));
            } else if (own.isSealed()) {
                Stream.of(own.getPermittedSubclasses())
                        .sorted(Comparator.comparing(Class::getSimpleName))
                        .forEach(each -> {
                            // A case is stored by its name, even if it was met before as a plain component.
                            met.remove(each);
                            walk(way + ":" + each.getSimpleName(), each);
                        });
            } else if (own.isRecord()) {
                walkRecord(way, own);
            }
        }
    }

    private void walkRecord(String way, Class<?> type) {
        List<RecordComponent> parts = Stream.of(type.getRecordComponents())
                .sorted(Comparator.comparing(RecordComponent::getName))
                .toList();
        lines.add(parts.stream()
                .map(part -> part.getName() + " " + shapeOf(part.getGenericType()))
                .collect(Collectors.joining(", ", way + " {", "}")));
        parts.forEach(part -> walk(way + "." + part.getName(), part.getGenericType()));
    }

    private static String shapeOf(Type type) {
        return type.getTypeName().replaceAll("fieldpost[\\w.$]+", "_").replaceAll("java\\.\\w+\\.", "");
    }

    private static boolean isOwn(Class<?> type) {
        return type.getName().startsWith("fieldpost");
    }
}
