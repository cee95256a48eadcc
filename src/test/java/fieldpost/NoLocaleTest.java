package fieldpost;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.files.yaml.ScenarioFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Through a shell script, since the tests' own Java may have no locale either. */
@EnabledOnOs(OS.LINUX)
class NoLocaleTest {
    @TempDir
    private Path folder;

    @Test
    void filesAndFoldersWithAccentsOpenAndAreNamedAsTyped() throws Exception {
        Files.writeString(
                folder.resolve("plain.yaml"),
                ScenarioFile.bundled("crossroads", Fieldpost.SYSTEMS).orElseThrow());

        assertThat(shell("""
                mv plain.yaml "Forêt d'été.yaml"
                printf 'seat first\\nretreat!\\n' > 'Ordres n°1 $HOME %s.txt'
                fieldpost check "Forêt d'été.yaml" 'Ordres n°1 $HOME %s.txt'
                echo "status $?"
                """))
                .contains("Ordres n°1 $HOME %s.txt: first, line 2: error", "the scenario is sound", "status 1");
    }

    @Test
    void soDoesAWorkingFolderOrASetting() throws Exception {
        assertThat(shell("""
                FIELDPOST_DATA_DIR=données fieldpost backup copy.zip
                mkdir été && cp "$TILED"/* été && cd été
                fieldpost import-map farm.tmx --json
                """)).contains("/données holds no database", "\"missingTilesets\" : [ ]");
    }

    @Test
    void soDoesAFileThatAnotherNames() throws Exception {
        assertThat(shell("""
                cp "$TILED/ground.tsx" 'forêt 1.tsx'
                sed 's/ground.tsx/forêt 1.tsx/' "$TILED/farm.tmx" > farm.tmx
                fieldpost import-map farm.tmx --json
                """)).contains("\"missingTilesets\" : [ ]");
    }

    @Test
    void aNameThatIsNoUtf8IsNotCalledMissing() throws Exception {
        assertThat(shell("""
                name=$(printf 'For\\352t.yaml')
                touch "$name"
                fieldpost check "$name"
                echo "status $?"
                """)).contains("t.yaml has letters that Java cannot read in this locale (UTF-8)", "status 2");
    }

    /** It works in a folder of its own, which it removes. */
    private String shell(String commands) throws IOException, InterruptedException {
        Path script = Files.writeString(folder.resolve("script"), """
                fieldpost() { "$JAVA" -XX:TieredStopAtLevel=1 fieldpost.Fieldpost "$@"; }
                trap 'rm -r "$FOLDER"/*' EXIT
                """ + commands);
        var shell = new ProcessBuilder("/bin/sh", script.toString())
                .directory(folder.toFile())
                .redirectErrorStream(true);
        shell.environment().keySet().removeIf(name -> name.matches("LANG.*|LC_.*|SPRING_.*"));
        shell.environment().put("JAVA", System.getProperty("java.home") + "/bin/java");
        shell.environment().put("CLASSPATH", System.getProperty("java.class.path"));
        shell.environment().put("FOLDER", folder.toString());
        shell.environment()
                .put(
                        "TILED",
                        Path.of("src/test/resources/tiled").toAbsolutePath().toString());
        Process process = shell.start();
        String said = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        process.waitFor();
        return said;
    }
}
