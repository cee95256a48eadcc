package fieldpost.engine.map;

import java.util.List;
import java.util.Optional;

/** The kinds of terrain and hexside that a scenario has, whether or not its map uses them. The stock ones are always there. */
public record GroundKinds(List<Terrain> terrain, List<HexsideKind> hexsides) {
    public Optional<Terrain> ofSign(char sign) {
        char wanted = Character.toLowerCase(sign);
        return terrain.stream().filter(kind -> kind.sign() == wanted).findFirst();
    }

    public Optional<Terrain> terrain(String key) {
        return terrain.stream().filter(kind -> kind.key().equals(key)).findFirst();
    }

    public Optional<HexsideKind> hexside(String key) {
        return hexsides.stream().filter(kind -> kind.key().equals(key)).findFirst();
    }

    /** What a blank map is made of, and what a bridge or ford counts as. */
    public Terrain open() {
        return terrain("open").orElseThrow();
    }

    /** What a river that runs through a hex counts as. */
    public Terrain water() {
        return terrain("water").orElseThrow();
    }
}
