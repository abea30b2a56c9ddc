database-url-unknown = DATABASE_URL debe tener la forma file:labmate.db o postgresql://user:password@host/labmate. En una contraseña, escribe / como %2F.
database-unusable = No se puede usar la base de datos en { $database }: { $cause }
database-newer = La base de datos en { $database } es de un Labmate más reciente (migración { $migration }) y no se modificó; actualiza Labmate para usarla.
database-foreign = La base de datos en { $database } es de otro programa (migración { $migration }) y no se modificó. Dale a Labmate su propia base de datos o, en PostgreSQL, un esquema: añade ?schema=labmate a DATABASE_URL.
database-file-denied = La base de datos en { $database } no puede guardar jugadas, porque este usuario no puede escribir en { $file }. Asígnalo al usuario que ejecuta Labmate, por ejemplo con chown.
database-table-denied = La base de datos en { $database } no puede guardar jugadas, porque su rol no tiene { AND($privileges) } en la tabla { $table }. Haz que ese rol sea el propietario de las tablas de Labmate.

database-password-missing = PostgreSQL pide una contraseña, y no hay ninguna en DATABASE_URL, en PGPASSWORD ni en el archivo de contraseñas.
database-service-unknown = No hay ningún servicio de PostgreSQL llamado { $service } en ~/.pg_service.conf ni en PGSERVICEFILE.
database-sslmode-unknown = El sslmode de PostgreSQL debe ser { OR($modes) }, no { $mode }.
database-no-tls = El servidor PostgreSQL no ofrece cifrado, así que tu contraseña y las partidas viajarían a la vista. Activa su TLS o, en una red de confianza, añade sslmode=disable a DATABASE_URL.
database-certificate = El certificado del servidor PostgreSQL no es válido: { $cause }. Añade sslrootcert=ARCHIVO a DATABASE_URL, con el certificado de la autoridad que lo firmó, o sslmode=no-verify para aceptar cualquiera.
database-channel-binding = DATABASE_URL tiene channel_binding=require, y el servidor PostgreSQL no inició la sesión de ese modo. Necesita TLS y una contraseña SCRAM-SHA-256; o quita el parámetro.
database-connection-limit = El connection_limit de DATABASE_URL debe ser un número entero, 1 o más.
database-schema-missing = Este rol de PostgreSQL no tiene ningún esquema que pueda usar. Añade ?schema=labmate a DATABASE_URL y Labmate lo creará.
database-schema-was-ignored = DATABASE_URL indica el esquema { $schema }, pero Labmate 1.0.0 lo ignoró y guarda sus partidas en { $earlier }. Para seguir con ellas, quita schema={ $schema } de DATABASE_URL. Si son de otro bot, actualiza antes ese bot.

backup-done = Se copió { $database } en { $file }.
backup-no-database = No hay ninguna base de datos en { $database }. Revisa DATABASE_URL.
backup-file-exists = { $file } ya existe, y una copia de seguridad no reemplaza nada. Elige otro nombre.
backup-unwritable = No se puede escribir la copia { $file }: { $cause }. Comprueba que haya espacio en su disco.
backup-use-pg-dump = No se copió nada: la copia de seguridad de PostgreSQL se hace con este comando, que pedirá la contraseña si hace falta.

restore-done =
    { $games ->
        [one] Se restauraron { $games } partida y todos los ajustes en { $database }.
       *[other] Se restauraron { $games } partidas y todos los ajustes en { $database }.
    }
restore-not-empty = La base de datos en { $database } no está vacía y se dejó como estaba. Indica una nueva en DATABASE_URL.
restore-pg-dump = { $file } se creó con pg_dump; restáuralo con pg_restore.
restore-not-sqlite = { $file } no es una base de datos SQLite, como lo son las copias de seguridad.
restore-not-labmate = { $file } es una base de datos SQLite, pero no de Labmate.
restore-cut-short = No se puede restaurar { $file }: está incompleto, con { $size } de { $whole } bytes. Vuelve a copiarlo o usa otra copia de seguridad.
restore-unreadable = No se puede restaurar { $file }: { $cause }.
