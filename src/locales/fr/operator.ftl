config-unreadable = Impossible de lire les paramètres dans .env : { $cause }
config-several =
    { $first }
    { $next }
config-not-whole = { $name } doit être un entier de { DIGITS($least) } à { DIGITS($most) }.
config-bad-token = DISCORD_TOKEN contient une espace ou un autre caractère qu’aucun jeton ne contient.
config-bad-server = DISCORD_GUILD_ID doit être l’identifiant d’un serveur, soit 17 à 20 chiffres.
config-bad-address = { $name } doit être une adresse comme { $example }.
config-bad-shards = SHARD_IDS doit lister des shards, comme 0,1 ou 0-3.
config-shards-past-count = SHARD_IDS a besoin de SHARD_COUNT, et chacun de ses shards doit être inférieur à ce nombre.
config-bad-level = LOG_LEVEL doit être { OR($levels) }.

bot-no-token = DISCORD_TOKEN n’est pas défini. Crée une application sur https://discord.com/developers/applications, copie le jeton de sa page Bot, et mets DISCORD_TOKEN=… dans .env.
bot-token-refused = Discord n’accepte pas DISCORD_TOKEN. Copies-en un nouveau depuis la page Bot de ton application sur https://discord.com/developers/applications.
bot-refused = Discord a refusé le bot : { $cause }
bot-disconnected = Discord a fermé la connexion définitivement ({ DIGITS($code) }, { $cause }). Vérifie SHARD_COUNT et SHARD_IDS.
bot-not-in-server = Le bot n’est pas sur le serveur indiqué par DISCORD_GUILD_ID. Vérifie l’identifiant, ou invite d’abord le bot : { $invite }
bot-running =
    Labmate est lancé, et garde ses parties dans { $database }
    Invite-le sur un serveur : { $invite }
bot-user-install = Ou ajoute-le à un compte, pour l’utiliser partout : { $link }
health-port-in-use = HEALTH_HOST et HEALTH_PORT donnent { $address }, où il est impossible d’écouter : le port est déjà utilisé.
health-cannot-serve = HEALTH_HOST et HEALTH_PORT donnent { $address }, où il est impossible d’écouter : { $cause }.

terminal-cannot-write = Impossible d’écrire la sortie : { $cause }
