database-url-unknown = DATABASE_URL має бути на зразок file:labmate.db або postgresql://user:password@host/labmate. У паролі пиши / як %2F.
database-unusable = Базою даних { $database } не можна скористатися: { $cause }
database-newer = Базу даних { $database } записала новіша версія Labmate (міграція { $migration }), тож її залишено без змін; онови Labmate, щоб нею користуватися.
database-foreign = База даних { $database } належить іншій програмі (міграція { $migration }), тож її залишено без змін. Дай Labmate окрему базу або, у PostgreSQL, схему: додай ?schema=labmate до DATABASE_URL.
database-file-denied = База даних { $database } не може зберегти хід, бо цьому користувачеві заборонено запис у { $file }. Зроби власником користувача, який запускає Labmate, наприклад через chown.
database-table-denied = База даних { $database } не може зберегти хід, бо її ролі бракує прав { AND($privileges) } на таблицю { $table }. Зроби цю роль власником таблиць Labmate.

database-password-missing = PostgreSQL вимагає пароль, а його немає ні в DATABASE_URL, ні в PGPASSWORD, ні у файлі паролів.
database-service-unknown = У ~/.pg_service.conf чи PGSERVICEFILE немає служби PostgreSQL з назвою { $service }.
database-sslmode-unknown = Значення sslmode у PostgreSQL має бути { OR($modes) }, а не { $mode }.
database-no-tls = Сервер PostgreSQL не пропонує шифрування, тож пароль та ігри передавалися б відкрито. Увімкни на ньому TLS або, у надійній мережі, додай sslmode=disable до DATABASE_URL.
database-certificate = Сертифікат сервера PostgreSQL недійсний: { $cause }. Додай sslrootcert=ФАЙЛ до DATABASE_URL із сертифікатом центру, що його підписав, або sslmode=no-verify, щоб приймати будь-який.
database-channel-binding = У DATABASE_URL є channel_binding=require, а сервер PostgreSQL виконав вхід інакше. Йому потрібні TLS і пароль SCRAM-SHA-256; або прибери цей параметр.
database-connection-limit = Значення connection_limit у DATABASE_URL має бути цілим числом від 1.
database-schema-missing = Ця роль PostgreSQL не має доступної схеми. Додай ?schema=labmate до DATABASE_URL, і Labmate її створить.
database-schema-was-ignored = У DATABASE_URL вказано схему { $schema }, але Labmate 1.0.0 на це не зважав і зберігає ігри в { $earlier }. Щоб працювати з ними далі, прибери schema={ $schema } з DATABASE_URL. Якщо це ігри іншого бота, спершу онови його.

backup-done = { $database } скопійовано до { $file }.
backup-no-database = Бази даних { $database } немає. Перевір DATABASE_URL.
backup-file-exists = { $file } уже існує, а резервна копія нічого не замінює. Обери нову назву.
backup-unwritable = Не вдається записати копію { $file }: { $cause }. Перевір, чи є місце на диску.
backup-use-pg-dump = Нічого не скопійовано: резервну копію PostgreSQL створює ця команда, яка за потреби запитає пароль.

restore-done =
    У { $database } відновлено { $games } { $games ->
        [one] гру
        [few] гри
        [many] ігор
       *[other] ігор
    } й усі налаштування.
restore-not-empty = База даних { $database } не порожня, тож її залишено без змін. Вкажи в DATABASE_URL нову.
restore-pg-dump = { $file } створено через pg_dump; віднови його через pg_restore.
restore-not-sqlite = { $file } не є базою даних SQLite, а резервна копія має нею бути.
restore-not-labmate = { $file } — база даних SQLite, але не від Labmate.
restore-cut-short = Не вдається відновити { $file }: файл обірвано, є { $size } з { $whole } Б. Скопіюй його ще раз або візьми іншу резервну копію.
restore-unreadable = Не вдається відновити { $file }: { $cause }.
