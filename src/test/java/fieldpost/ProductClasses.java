package fieldpost;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.Arrays;

/** The compiled product, read once for all tests of its architecture. */
final class ProductClasses {
    static final JavaClasses FIELDPOST = new ClassFileImporter()
            .importUrl(Fieldpost.class.getProtectionDomain().getCodeSource().getLocation());

    private ProductClasses() {}

    static String[] packages(String names) {
        return Arrays.stream(names.split(" "))
                .filter(name -> !name.isEmpty())
                .map(name -> "fieldpost." + name + "..")
                .toArray(String[]::new);
    }
}
