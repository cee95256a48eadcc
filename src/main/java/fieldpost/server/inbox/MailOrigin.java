package fieldpost.server.inbox;

import java.util.List;
import java.util.regex.Pattern;

/** Who or what wrote a mail. Only a person is ever answered. */
enum MailOrigin {
    PERSON,
    /** An out-of-office reply, a receipt, a list, or a warning that a letter is delayed. */
    MACHINE,
    BOUNCE;

    private static final List<String> MACHINE_HEADERS =
            List.of("X-Autoreply", "X-Autorespond", "X-Autoresponder", "X-Vacation", "List-Id");
    private static final Pattern MACHINE_SUBJECT = Pattern.compile(
            "(?iu)(auto(matic|mated)?[ -]?(reply|respon|svar)|auto:|out of (the )?office|automatische antwort|abwesenheitsnotiz"
                    + "|réponse automatique|respuesta automática|risposta automatica|resposta automática"
                    + "|automatisch antwoord|automatiskt svar|odpowiedź automatyczna|автоматический ответ|автоответ"
                    + "|自動応答|自动回复)");
    private static final Pattern FAILED = Pattern.compile("(?im)^Action: *failed");
    private static final Pattern NOT_FAILED = Pattern.compile("(?im)^Action: *(delayed|delivered|relayed|expanded)");
    private static final Pattern DELAYED = Pattern.compile("(?i)^warning:|\\(delay\\)|^delayed mail");

    static MailOrigin of(MailHeaders headers, String source) {
        boolean unanswerable = headers.get("Return-Path").startsWith("<>");
        if (headers.parameter("report-type").equals("delivery-status")
                || !headers.get("X-Failed-Recipients").isEmpty()
                || headers.lower("From").contains("mailer-daemon")
                || (unanswerable && headers.lower("From").contains("postmaster"))) {
            boolean onItsWay = NOT_FAILED.matcher(source).find()
                    || DELAYED.matcher(headers.subject()).find();
            return onItsWay && !FAILED.matcher(source).find() ? MACHINE : BOUNCE;
        }
        boolean machine = unanswerable
                || !headers.lower("Auto-Submitted").matches("(no\\b.*)?")
                || headers.lower("Precedence").matches("bulk|junk|list|auto.reply")
                || headers.lower("X-Apple-Action").equals("vacation")
                || headers.isOfType("multipart/report")
                || MACHINE_HEADERS.stream().anyMatch(name -> !headers.get(name).isEmpty())
                || MACHINE_SUBJECT.matcher(headers.subject()).lookingAt();
        return machine ? MACHINE : PERSON;
    }
}
