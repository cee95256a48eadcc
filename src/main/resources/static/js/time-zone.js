// Tells the server this browser's time zone, for as long as it knows none for the reader.
const form = document.getElementById("detected-zone");
const fields = new URLSearchParams(new FormData(form));
fields.set("zone", Intl.DateTimeFormat().resolvedOptions().timeZone);
const headers = { "X-XSRF-TOKEN": fields.get("_csrf") };

// If this fails, the next page tries again.
fetch(form.action, { method: "POST", headers, body: fields, keepalive: true }).catch(() => {});
