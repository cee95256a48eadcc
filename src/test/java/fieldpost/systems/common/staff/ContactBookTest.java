package fieldpost.systems.common.staff;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.engine.map.Hex;
import fieldpost.engine.view.Contact;
import fieldpost.engine.view.UnitSymbol;
import java.util.List;
import org.junit.jupiter.api.Test;

class ContactBookTest {

    private static final int PACE = 4;

    private final ContactBook lost =
            ContactBook.NONE.seeing(List.of(seen("r1", "infantry", 1)), 1).seeing(List.of(), 1);

    private static ContactBook.Seen seen(String unit, String kind, int column) {
        return new ContactBook.Seen(unit, new Hex(column, 1), kind, UnitSymbol.INFANTRY, 6, PACE);
    }

    private List<Contact> after(int turn, ContactBook.Seen... inSight) {
        return lost.seeing(List.of(inSight), turn).contacts();
    }

    @Test
    void aSightingTakesThePlaceOfALostContactThatCouldHaveComeSoFar() {
        assertThat(after(1, seen("r1", "infantry", 5))).extracting(Contact::id).containsExactly("C2");
        assertThat(after(1, seen("r1", "infantry", 6))).extracting(Contact::id).containsExactly("C1", "C2");
        assertThat(after(2, seen("r1", "infantry", 6))).extracting(Contact::id).containsExactly("C2");
        assertThat(after(1, seen("r2", "cavalry", 2))).extracting(Contact::id).containsExactly("C1", "C2");
    }

    @Test
    void whoItReallyIsMakesNoDifference() {
        assertThat(after(1, seen("r2", "infantry", 5))).isEqualTo(after(1, seen("r1", "infantry", 5)));
    }
}
