database-url-unknown = DATABASE_URL muss aussehen wie file:labmate.db oder postgresql://user:password@host/labmate. Schreib in einem Passwort / als %2F.
database-unusable = Die Datenbank unter { $database } ist nicht nutzbar: { $cause }
database-newer = Die Datenbank unter { $database } stammt von einem neueren Labmate (Migration { $migration }) und wurde nicht verändert; aktualisiere Labmate, um sie zu nutzen.
database-foreign = Die Datenbank unter { $database } gehört zu einem anderen Programm (Migration { $migration }) und wurde nicht verändert. Gib Labmate eine eigene Datenbank oder bei PostgreSQL ein Schema: Häng ?schema=labmate an DATABASE_URL an.
database-file-denied = Die Datenbank unter { $database } kann keinen Spielzug speichern, weil dieser Benutzer nicht in { $file } schreiben darf. Übertrag die Datei dem Benutzer, der Labmate ausführt, etwa mit chown.
database-table-denied = Die Datenbank unter { $database } kann keinen Spielzug speichern, weil ihrer Rolle für die Tabelle { $table } Rechte fehlen: { AND($privileges) }. Mach diese Rolle zur Eigentümerin der Tabellen von Labmate.

database-password-missing = PostgreSQL verlangt ein Passwort, aber es steht keines in DATABASE_URL, PGPASSWORD oder der Passwortdatei.
database-service-unknown = In ~/.pg_service.conf oder PGSERVICEFILE gibt es keinen PostgreSQL-Dienst namens { $service }.
database-sslmode-unknown = Der sslmode von PostgreSQL muss { OR($modes) } sein, nicht { $mode }.
database-no-tls = Der PostgreSQL-Server bietet keine Verschlüsselung, also wären dein Passwort und die Spiele offen unterwegs. Schalte sein TLS ein oder ergänze in einem vertrauenswürdigen Netz sslmode=disable in DATABASE_URL.
database-certificate = Das Zertifikat des PostgreSQL-Servers ist ungültig: { $cause }. Ergänze sslrootcert=DATEI in DATABASE_URL, mit dem Zertifikat der ausstellenden Stelle, oder sslmode=no-verify, um jedes Zertifikat anzunehmen.
database-channel-binding = DATABASE_URL enthält channel_binding=require, und der PostgreSQL-Server hat die Anmeldung nicht so durchgeführt. Er braucht TLS und ein SCRAM-SHA-256-Passwort; oder entferne den Parameter.
database-connection-limit = Das connection_limit in DATABASE_URL muss eine ganze Zahl ab 1 sein.
database-schema-missing = Diese PostgreSQL-Rolle hat kein Schema, das sie nutzen darf. Häng ?schema=labmate an DATABASE_URL an, dann legt Labmate es an.
database-schema-was-ignored = DATABASE_URL nennt das Schema { $schema }, aber Labmate 1.0.0 hat das ignoriert und speichert seine Spiele in { $earlier }. Um mit ihnen weiterzumachen, entferne schema={ $schema } aus DATABASE_URL. Gehören sie einem anderen Bot, aktualisiere zuerst diesen.

backup-done = { $database } wurde nach { $file } kopiert.
backup-no-database = Unter { $database } gibt es keine Datenbank. Prüfe DATABASE_URL.
backup-file-exists = { $file } gibt es schon, und eine Sicherung überschreibt nichts. Wähle einen neuen Namen.
backup-unwritable = Die Kopie { $file } lässt sich nicht schreiben: { $cause }. Prüfe, ob auf dem Datenträger Platz ist.
backup-use-pg-dump = Nichts wurde kopiert: PostgreSQL sicherst du mit diesem Befehl, der bei Bedarf nach dem Passwort fragt.

restore-done =
    { $games ->
        [one] { $games } Spiel und alle Einstellungen wurden in { $database } wiederhergestellt.
       *[other] { $games } Spiele und alle Einstellungen wurden in { $database } wiederhergestellt.
    }
restore-not-empty = Die Datenbank unter { $database } ist nicht leer und wurde nicht verändert. Setz DATABASE_URL auf eine neue.
restore-pg-dump = { $file } wurde mit pg_dump erstellt; stell die Datei mit pg_restore wieder her.
restore-not-sqlite = { $file } ist keine SQLite-Datenbank und damit keine Sicherung.
restore-not-labmate = { $file } ist eine SQLite-Datenbank, aber keine von Labmate.
restore-cut-short = { $file } lässt sich nicht wiederherstellen: Die Datei bricht nach { $size } von { $whole } Bytes ab. Kopiere sie noch einmal oder nimm eine andere Sicherung.
restore-unreadable = { $file } lässt sich nicht wiederherstellen: { $cause }.
