## Opening a database. $database is a path, or a URL without its password.

database-url-unknown = DATABASE_URL must look like file:labmate.db or postgresql://user:password@host/labmate. In a password, write / as %2F.
database-unusable = The database at { $database } cannot be used: { $cause }
database-newer = The database at { $database } was written by a newer Labmate (migration { $migration }), and was left untouched; upgrade Labmate to use it.
database-foreign = The database at { $database } belongs to another program (migration { $migration }), and was left untouched. Give Labmate a database of its own or, on PostgreSQL, a schema: add ?schema=labmate to DATABASE_URL.
database-file-denied = The database at { $database } cannot be written to, because this user may not write to { $file }. Give it to the user who runs Labmate, as with chown.
database-table-denied = The database at { $database } cannot be written to, because its role lacks { AND($privileges) } on the table { $table }. Make that role the owner of Labmate’s tables.

## PostgreSQL’s URLs

database-password-missing = PostgreSQL asks for a password, and there is none in DATABASE_URL, PGPASSWORD or the password file.
database-service-unknown = There is no PostgreSQL service called { $service } in ~/.pg_service.conf or PGSERVICEFILE.
database-sslmode-unknown = PostgreSQL’s sslmode must be { OR($modes) }, not { $mode }.
database-no-tls = The PostgreSQL server offers no encryption, so your password and the games would travel in the open. Turn its TLS on or, on a network that you trust, add sslmode=disable to DATABASE_URL.
database-certificate = The PostgreSQL server’s certificate is not valid: { $cause }. Add sslrootcert=FILE to DATABASE_URL, with the certificate of the authority that signed it, or sslmode=no-verify to take any certificate.
database-channel-binding = DATABASE_URL has channel_binding=require, and the PostgreSQL server did not log in that way. It needs TLS and a SCRAM-SHA-256 password; or take the parameter out.
database-connection-limit = The connection_limit in DATABASE_URL must be a whole number, 1 or more.
database-schema-missing = This PostgreSQL role has no schema that it may use. Add ?schema=labmate to DATABASE_URL, and Labmate will create it.
database-schema-was-ignored = DATABASE_URL names the schema { $schema }, but Labmate 1.0.0 ignored that and keeps its games in { $earlier }. To go on with them, take schema={ $schema } out of DATABASE_URL. If they are another bot’s, upgrade that bot first.

## labmate backup

backup-done = Copied { $database } to { $file }.
backup-no-database = There is no database at { $database }. Check DATABASE_URL.
backup-file-exists = { $file } already exists, and a backup never overwrites a file. Choose a new name.
backup-unwritable = The copy { $file } cannot be written: { $cause }. Check that its disk has room.
backup-use-pg-dump = Nothing was copied: PostgreSQL is backed up with this command, which will ask for any password.

## labmate restore

restore-done =
    { $games ->
        [one] Restored { $games } game and all settings into { $database }.
       *[other] Restored { $games } games and all settings into { $database }.
    }
restore-not-empty = The database at { $database } is not empty, and was left as it is. Set DATABASE_URL to a new one.
restore-pg-dump = { $file } was made by pg_dump; restore it with pg_restore.
restore-not-sqlite = { $file } is not a SQLite database, so it is not a backup of Labmate.
restore-not-labmate = { $file } is a SQLite database, but not one of Labmate’s.
restore-cut-short = { $file } cannot be restored: it is cut short, at { $size } of { $whole } bytes. Copy it again, or use another backup.
restore-unreadable = { $file } cannot be restored: { $cause }.
