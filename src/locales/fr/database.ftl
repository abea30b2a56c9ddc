database-url-unknown = DATABASE_URL doit ressembler à file:labmate.db ou à postgresql://user:password@host/labmate. Dans un mot de passe, écris %2F pour /.
database-unusable = La base de données { $database } est inutilisable : { $cause }
database-newer = La base de données { $database } a été écrite par un Labmate plus récent (migration { $migration }) et n’a pas été modifiée ; mets Labmate à jour pour l’utiliser.
database-foreign = La base de données { $database } appartient à un autre programme (migration { $migration }) et n’a pas été modifiée. Donne à Labmate sa propre base ou, sous PostgreSQL, un schéma : ajoute ?schema=labmate à DATABASE_URL.
database-file-denied = La base de données { $database } ne peut enregistrer aucun coup, car cet utilisateur n’a pas le droit d’écrire dans { $file }. Attribue-le à l’utilisateur qui exécute Labmate, par exemple avec chown.
database-table-denied = La base de données { $database } ne peut enregistrer aucun coup, car il manque à son rôle { AND($privileges) } sur la table { $table }. Rends ce rôle propriétaire des tables de Labmate.

database-password-missing = PostgreSQL demande un mot de passe, et il n’y en a ni dans DATABASE_URL, ni dans PGPASSWORD, ni dans le fichier de mots de passe.
database-service-unknown = Aucun service PostgreSQL ne s’appelle { $service } dans ~/.pg_service.conf ou PGSERVICEFILE.
database-sslmode-unknown = Le sslmode de PostgreSQL doit être { OR($modes) }, et non { $mode }.
database-no-tls = Le serveur PostgreSQL ne propose pas de chiffrement : ton mot de passe et les parties circuleraient en clair. Active son TLS ou, sur un réseau de confiance, ajoute sslmode=disable à DATABASE_URL.
database-certificate = Le certificat du serveur PostgreSQL n’est pas valide : { $cause }. Ajoute sslrootcert=FICHIER à DATABASE_URL, avec le certificat de l’autorité qui l’a signé, ou sslmode=no-verify pour accepter tout certificat.
database-channel-binding = DATABASE_URL contient channel_binding=require, et le serveur PostgreSQL n’a pas ouvert la session ainsi. Il lui faut TLS et un mot de passe SCRAM-SHA-256 ; sinon, retire ce paramètre.
database-connection-limit = Dans DATABASE_URL, connection_limit doit être un entier supérieur ou égal à 1.
database-schema-missing = Ce rôle PostgreSQL n’a accès à aucun schéma. Ajoute ?schema=labmate à DATABASE_URL, et Labmate le créera.
database-schema-was-ignored = DATABASE_URL indique le schéma { $schema }, mais Labmate 1.0.0 l’ignorait et garde ses parties dans { $earlier }. Pour les conserver, retire schema={ $schema } de DATABASE_URL. Si ce sont celles d’un autre bot, mets d’abord ce bot à jour.

backup-done = La base { $database } a été copiée dans { $file }.
backup-no-database = Il n’y a pas de base de données à l’emplacement { $database }. Vérifie DATABASE_URL.
backup-file-exists = { $file } existe déjà, et une sauvegarde ne remplace rien. Choisis un autre nom.
backup-unwritable = Impossible d’écrire la copie { $file } : { $cause }. Vérifie qu’il reste de la place sur le disque.
backup-use-pg-dump = Rien n’a été copié : PostgreSQL se sauvegarde avec cette commande, qui demandera le mot de passe s’il y en a un.

restore-done =
    { $games ->
        [one] { $games } partie et tous les paramètres ont été restaurés dans { $database }.
       *[other] { $games } parties et tous les paramètres ont été restaurés dans { $database }.
    }
restore-not-empty = La base de données { $database } n’est pas vide et n’a pas été modifiée. Indiques-en une nouvelle dans DATABASE_URL.
restore-pg-dump = { $file } a été créé par pg_dump ; restaure-le avec pg_restore.
restore-not-sqlite = { $file } n’est pas une base SQLite, alors qu’une sauvegarde en est une.
restore-not-labmate = { $file } est une base SQLite, mais pas une base de Labmate.
restore-cut-short = Impossible de restaurer { $file } : il est tronqué, à { $size } octets sur { $whole }. Recopie-le, ou utilise une autre sauvegarde.
restore-unreadable = Impossible de restaurer { $file } : { $cause }.
