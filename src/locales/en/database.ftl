## Opening a database. $database is a path, or a URL without its password.

database-url-unknown = DATABASE_URL must look like file:labmate.db or postgresql://user:password@host/labmate.
database-unusable = The database at { $database } cannot be used: { $cause }
database-newer = The database at { $database } was written by a newer Labmate (migration { $migration }), and was left untouched; upgrade Labmate to use it.

## labmate backup

backup-done = Copied { $database } to { $file }.
backup-no-database = There is no database at { $database }. Check DATABASE_URL.
backup-file-exists = { $file } exists, and a backup replaces nothing. Choose a new name.
backup-use-pg-dump = Nothing was copied: PostgreSQL is backed up with this command, which will ask for any password.

## labmate restore

restore-done =
    { $games ->
        [one] Restored { $games } game and all settings into { $database }.
       *[other] Restored { $games } games and all settings into { $database }.
    }
restore-not-empty = The database at { $database } is not empty, and was left as it is. Set DATABASE_URL to a new one.
restore-pg-dump = { $file } was made by pg_dump; restore it with pg_restore.
restore-not-sqlite = { $file } is not a SQLite database, as a backup is.
restore-not-labmate = { $file } is a SQLite database, but not one of Labmate’s.
restore-unreadable = { $file } cannot be restored: { $cause }.
