config-unreadable = No se pueden leer los ajustes de .env: { $cause }
config-several =
    { $first }
    { $next }
config-not-whole = { $name } debe ser un número entero entre { DIGITS($least) } y { DIGITS($most) }.
config-bad-token = DISCORD_TOKEN tiene un espacio u otro carácter que no aparece en ningún token.
config-bad-server = DISCORD_GUILD_ID debe ser el ID de un servidor, que tiene de 17 a 20 cifras.
config-bad-address = { $name } debe ser una dirección como { $example }.
config-bad-shards = SHARD_IDS debe ser una lista de shards, como 0,1 o 0-3.
config-shards-past-count = SHARD_IDS necesita SHARD_COUNT, y cada shard de la lista debe ser menor que ese número.
config-bad-level = LOG_LEVEL debe ser { OR($levels) }.

bot-no-token = DISCORD_TOKEN no está definido. Crea una aplicación en https://discord.com/developers/applications, copia el token de su página Bot y pon DISCORD_TOKEN=… en .env.
bot-token-refused = Discord no acepta DISCORD_TOKEN. Copia uno nuevo de la página Bot de tu aplicación en https://discord.com/developers/applications.
bot-refused = Discord rechazó el bot: { $cause }
bot-disconnected = Discord cerró la conexión definitivamente ({ DIGITS($code) }, { $cause }). Revisa SHARD_COUNT y SHARD_IDS.
bot-not-in-server = El bot no está en el servidor que indica DISCORD_GUILD_ID. Revisa el ID o invítalo primero: { $invite }
bot-running =
    Labmate está en marcha y guarda sus partidas en { $database }
    Invítalo a un servidor: { $invite }
bot-user-install = O añádelo a una cuenta, para usarlo en cualquier lugar: { $link }
health-port-in-use = HEALTH_HOST y HEALTH_PORT indican { $address }, donde no se puede escuchar: el puerto está en uso.
health-cannot-serve = HEALTH_HOST y HEALTH_PORT indican { $address }, donde no se puede escuchar: { $cause }.

terminal-cannot-write = No se pudo escribir la salida: { $cause }
