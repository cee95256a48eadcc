package fieldpost.server.api;

import fieldpost.server.mail.RestoreHoldRepository;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** The security configuration lets only the administrator reach anything under {@code /api/admin}. */
@RestController
@RequestMapping("/api/admin/hold")
@Tag(name = "Administration")
record HoldApiController(RestoreHoldRepository hold) {

    record HoldState(boolean held, @Nullable Instant backupMadeAt) {}

    @GetMapping(produces = MediaType.APPLICATION_JSON_VALUE)
    @Operation(summary = "Whether mail and deadlines are held, as they are after a restore")
    HoldState getHold() {
        Optional<Instant> backup = hold.backupMadeAt();
        return new HoldState(backup.isPresent(), backup.orElse(null));
    }

    @DeleteMapping
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Let mail and deadlines go on")
    void liftHold() {
        hold.lift();
    }
}
